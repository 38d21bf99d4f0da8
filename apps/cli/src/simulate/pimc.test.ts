import { readFile } from 'node:fs/promises';
import { imagineDeal, matchFrom, seededRandom, teamOf, viewFor } from '@42/engine';
import { solve } from '@42/engine/solver';
import { expect, test } from 'vitest';
import { CONTRACTS, momentsOfHand, ODDEST_HOUSE, record } from '../../../../packages/engine/src/testing/random-play.ts';
import { pimc } from './pimc.ts';

const moverOf = (match) => viewFor(match, viewFor(match, 'public').turn);

const NORTH_SWEEPS =
  'deal N 66 65 64 63 62 55 44 / E 61 54 50 43 31 22 00 / S 60 53 41 40 32 21 10 / W 52 51 42 33 30 20 11';

test.each([
  ['bids the least with a sure hand', 'bids W 31', { type: 'bid', amount: 32 }],
  ['names the trump that makes it', 'bids E pass pass pass 42', { declaration: 'sixes' }],
  ['passes a poor hand', 'bids N 36', { type: 'pass' }],
  ['makes a forced bid', 'bids W pass pass pass', { seat: 'south', amount: 30 }],
])('pimc %s', (_, calls, move) => {
  expect(pimc(moverOf(record(NORTH_SWEEPS, calls)), seededRandom(1))).toMatchObject(move);
});

/** The bot in the manual's section on the solver, given what it imports. */
async function manualsBot() {
  const manual = await readFile(new URL('../../../../docs/writing-a-bot.md', import.meta.url), 'utf8');
  const [, source] = /^import \{ imagineDeal.*?^export default (.*?)```/ms.exec(manual);
  const imported = { imagineDeal, matchFrom, teamOf, solve };
  return new Function(...Object.keys(imported), `return ${source}`)(...Object.values(imported));
}

test.each([
  ['pimc', () => pimc],
  ["the manual's bot", manualsBot],
])('with every hand in sight, %s plays a winning domino, on either side of any contract', async (_, load) => {
  const choose = await load();
  const tested = new Set();
  for (const [seed, contract] of [...CONTRACTS, ...CONTRACTS, ...CONTRACTS].entries()) {
    for (const match of momentsOfHand(contract, seed, ODDEST_HOUSE).slice(contract.startsWith('nello') ? 3 : 12, -1)) {
      const view = viewFor(match, 'open');
      const isBidding = teamOf(view.turn) === teamOf(view.contract.bidder);
      const winners = solve(match).flatMap(({ domino, made }) => (made === isBidding ? [domino] : []));
      const kind = `${isBidding} ${!!view.contract.sittingOut}`;
      if (winners.length === 0 || winners.length === view.legal.length) continue;
      expect(winners).toContain(choose(view, seededRandom(1)).domino);
      tested.add(kind);
    }
  }
  expect(tested.size).toBe(4);
});
