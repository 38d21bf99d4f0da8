import { expect, test } from 'vitest';
import { apply, createMatch, randomDeal, seededRandom, viewFor } from '../../index.ts';
import { CONTRACTS, DEAL, momentsOfHand, record } from '../../testing/random-play.ts';
import { chooseMove, reviewHand } from '../index.ts';

const review = (match, options) => reviewHand(match, { random: seededRandom(1), effort: 0.3, ...options });

test('names the play that threw a hand away, and the better domino', () => {
  const deal = 'deal N 66 65 64 61 55 33 11 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 10 / W 60 52 51 43 42 30 20';
  const { moves, deciding } = review(
    record('rules hand-ends=when-set', deal, 'bids E pass pass pass 42', 'declare sixes', 'trick 61 63 62 60'),
  );
  expect(moves[5]).toMatchObject({
    move: { domino: '6-1' },
    grade: 'blunder',
    better: { domino: '6-6' },
    madeIfOpen: false,
    chance: 0,
  });
  expect(moves[4]).toMatchObject({ grade: 'good', madeIfOpen: true });
  expect(moves[6].grade).toBe('forced');
  expect(deciding).toEqual({ move: 5, better: '6-6' });
});

test('bad luck is not a mistake', () => {
  const deal = 'deal N 66 65 64 55 44 33 22 / E 63 62 61 60 31 21 00 / S 54 53 41 40 32 11 10 / W 50 52 51 43 42 30 20';
  const { moves, deciding } = review(record(deal, 'bids E pass pass pass 42', 'declare sixes', 'trick 66'));
  expect(moves.at(-1)).toMatchObject({ grade: 'good', madeIfOpen: false });
  expect(deciding).toBeNull();
});

test('noise is not a mistake: the bot, reviewed with another seed, makes none', () => {
  const random = seededRandom(7);
  for (let hand = 0; hand < 3; hand++) {
    let match = apply(createMatch(), randomDeal(random));
    while (viewFor(match, 'public').turn)
      match = apply(match, chooseMove(viewFor(match, 'open'), { level: 'challenging', random, effort: 0.5 }));
    expect(review(match).moves.filter(({ grade }) => ['mistake', 'blunder'].includes(grade))).toEqual([]);
  }
});

test.each(CONTRACTS)('reviews any hand of %s to its real end', (contract) => {
  const match = momentsOfHand(contract, 5).at(-1);
  const steps = [];
  const { moves } = review(match, { effort: 0, onProgress: (done, total) => steps.push(done / total) });
  const isMade = viewFor(match, 'public').outcome === 'made';
  expect([moves.at(-1).chance, moves.at(-1).madeIfOpen, steps.at(-1)]).toEqual([Number(isMade), isMade, 1]);
});

test('says so if there is no such hand', () => {
  expect(() => review(record(DEAL), { hand: 1 })).toThrow('this match has no hand 2');
});
