import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, countOf, createMatch, PRESETS, randomDeal, seededRandom, trickWinner, viewFor } from '../index.ts';
import { anySeed, momentsOfHand, record } from '../testing/random-play.ts';
import { chooseMove } from './index.ts';
import { dealToEast, moverOf } from './testing/positions.ts';

const ask = (view, seed = 1) => chooseMove(view, { level: 'medium', random: seededRandom(seed) });

test('leaves nothing to chance', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      for (const view of momentsOfHand('fours', seed).slice(0, -1).map(moverOf))
        expect(ask(view, seed)).toEqual(ask(view));
    }),
    { numRuns: 20 },
  );
});

test("last to play, gives no count to the opponents' trick while it has anything else to give", () => {
  let chances = 0;
  fc.assert(
    fc.property(fc.constantFrom('fives', 'twos', 'doubles', 'follow_me'), anySeed, (trump, seed) => {
      for (const view of momentsOfHand(trump, seed).slice(0, -1).map(moverOf)) {
        if (view.trick.length < 3) continue;
        const loses = (move) => ![view.turn, view.trick[1].seat].includes(trickWinner([...view.trick, move], trump));
        const wastes = (move) => loses(move) && countOf(move.domino) > 0;
        if (view.legal.every(wastes) || !view.legal.some(wastes)) continue;
        chances++;
        expect(wastes(ask(view))).toBe(false);
      }
    }),
  );
  expect(chances).toBeGreaterThan(30);
});

test.each([
  ['63 54 42 31 20 61 50', undefined],
  ['66 65 62 61 43 52 11', 30],
  ['66 65 64 61 55 33 10', 36],
  ['66 65 64 62 61 60 22', 84],
])('opens %s with what it is worth, which is %s', (hand, amount) => {
  expect(ask(moverOf(record('rules tournament', dealToEast(hand)))).amount).toBe(amount);
});

test('four of it throw in few deals, and often bid over 32', () => {
  const random = seededRandom(1);
  const amounts = Array.from({ length: 400 }, () => {
    let match = apply(createMatch(PRESETS.tournament), randomDeal(random));
    for (let calls = 0; calls < 4; calls++) match = apply(match, ask(moverOf(match)));
    return viewFor(match, 'public').contract?.amount ?? 0;
  });
  expect(amounts.filter((amount) => amount === 0).length).toBeLessThan(40);
  expect(amounts.filter((amount) => amount > 32).length).toBeGreaterThan(60);
});
