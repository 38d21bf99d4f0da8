import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, formatMatch, legalMoves, teamOf, viewFor } from '../index.ts';
import { anyHouse, anySeed, CONTRACTS, DEAL, momentsOfHand, record } from '../testing/random-play.ts';
import { solve } from './index.ts';

function minimax(match) {
  const { turn, contract, points } = viewFor(match, 'public');
  const bidders = teamOf(contract.bidder);
  if (!turn) return points[bidders];
  const wantsPoints = (teamOf(turn) === bidders) !== !!contract.sittingOut;
  return (wantsPoints ? Math.max : Math.min)(...legalMoves(match).map((move) => minimax(apply(match, move))));
}

test.each(CONTRACTS)('equals plain minimax on endings of %s', (contract) => {
  fc.assert(
    fc.property(anySeed, fc.nat(8), anyHouse, (seed, later, house) => {
      const moments = momentsOfHand(contract, seed, house).slice(0, -1);
      const isShortEnough = (match) => Object.values(viewFor(match, 'public').handSizes).sort()[2] <= 3;
      // A random nello is mostly set early. Sevens offers so few choices that any moment will do.
      const endings = contract === 'sevens' ? moments : moments.filter(isShortEnough);
      fc.pre(endings.length > 0);
      const match = endings[later % endings.length];
      const expected = legalMoves(match).map((move) => [move.domino, minimax(apply(match, move))]);
      expect(solve(match).map(({ domino, points }) => [domino, points])).toEqual(expected);
    }),
  );
});

test('solves whole deals as it always has', async () => {
  const solved = [...CONTRACTS, ...CONTRACTS, ...CONTRACTS].map((contract, seed) => {
    const [opening] = momentsOfHand(contract, seed);
    const values = solve(opening).map(({ domino, points, made }) => `${domino} ${points}${made ? ' made' : ''}`);
    return `${formatMatch(opening).split('\n').slice(-4).join('\n')}# ${values.join(', ')}\n`;
  });
  await expect(solved.join('\n')).toMatchFileSnapshot('../testing/solved-deals.txt');
});

test('has nothing to say unless a domino is to be played', () => {
  expect(solve(record(DEAL, 'bids E 30'))).toEqual([]);
});
