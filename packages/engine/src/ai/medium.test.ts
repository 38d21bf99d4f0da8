import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, countOf, createMatch, randomDeal, seededRandom, trickWinner } from '../index.ts';
import { anySeed, momentsOfHand } from '../testing/random-play.ts';
import { chooseMove } from './index.ts';
import { moverOf } from './testing/positions.ts';

const ask = (view, level = 'medium', seed = 1) => chooseMove(view, { level, effort: 0, random: seededRandom(seed) });

test('leaves nothing to chance', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      for (const view of momentsOfHand('fours', seed).slice(0, -1).map(moverOf))
        expect(ask(view, 'medium', seed)).toEqual(ask(view));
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

test('opens the bidding, but more shyly than the challenging bot', () => {
  const random = seededRandom(1);
  const views = Array.from({ length: 300 }, () => moverOf(apply(createMatch(), randomDeal(random))));
  const bidsBy = (level) => views.filter((view) => ask(view, level).type === 'bid').length;
  expect(bidsBy('medium')).toBeGreaterThan(30);
  expect(bidsBy('medium')).toBeLessThan(0.8 * bidsBy('challenging'));
});
