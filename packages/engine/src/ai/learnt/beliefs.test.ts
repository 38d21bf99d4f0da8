import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEATS, seededRandom } from '../../index.ts';
import { playsIn } from '../../match/history.ts';
import { has, indexesIn, indexOf } from '../../rules/domino-set.ts';
import { anySeed, DEAL, momentsOfHand, pick, record } from '../../testing/random-play.ts';
import { openingOf } from '../position.ts';
import { moverOf } from '../testing/positions.ts';
import { cellOf, readBeliefs } from './beliefs.ts';
import stored from './weights.json' with { type: 'json' };

const beliefs = readBeliefs(stored.beliefs);

/** The mover's position, and the chance that it gives each seat of holding each domino. */
function believedIn(match) {
  const view = moverOf(match);
  const position = openingOf(view);
  beliefs.start(position, view.bids);
  for (const { domino } of playsIn(view)) {
    beliefs.watch(position, indexOf(domino));
    position.play(indexOf(domino));
  }
  beliefs.infer(position);
  return { position, chances: beliefs.chances.slice() };
}

const chanceIn = (match, seat, domino) => believedIn(match).chances[cellOf(SEATS.indexOf(seat), indexOf(domino))];

test('every unseen domino is with another seat, and never with one that has shown that it lacks it', () => {
  fc.assert(
    fc.property(fc.constantFrom('fives', 'doubles', 'follow_me'), anySeed, (contract, seed) => {
      const choices = momentsOfHand(contract, seed)
        .slice(0, -1)
        .filter((match) => moverOf(match).phase === 'playing' && moverOf(match).legal.length > 1);
      const { position, chances } = believedIn(pick(choices, seededRandom(seed)));
      const { turn, lacks, unplayed, hands } = position;
      for (const domino of indexesIn(unplayed & ~hands[turn])) {
        const holders = [0, 1, 2, 3].filter((seat) => chances[cellOf(seat, domino)] > 0);
        expect(holders.filter((seat) => seat === turn || has(lacks[seat], domino))).toEqual([]);
        expect(holders.reduce((sum, seat) => sum + chances[cellOf(seat, domino)], 0)).toBeCloseTo(1);
      }
    }),
  );
});

const SIXES = [DEAL, 'bids E pass pass pass 30', 'declare sixes'];

test('the bidder, who has a domino fewer left, is still likelier than another seat to hold a trump', () => {
  const match = record(...SIXES, 'trick 66');
  expect(chanceIn(match, 'north', '6-5')).toBeGreaterThan(chanceIn(match, 'west', '6-5') + 0.05);
});

test("a seat that gives no count to partner's sure trick is thought to have none", () => {
  const afterThrowing = (thrown) => record(...SIXES, 'trick 66 63 62 60', `trick 65 00 ${thrown}`);
  expect(chanceIn(afterThrowing('21'), 'south', '5-0')).toBeLessThan(0.15);
  expect(chanceIn(afterThrowing('41'), 'south', '5-0')).toBeGreaterThan(0.15);
});

test('what was believed of one hand has no bearing on the next', () => {
  const match = record(...SIXES, 'trick 66 63');
  const first = believedIn(match).chances;
  believedIn(record(DEAL, 'bids E 35 pass pass pass', 'declare fours', 'trick 44 41 43 64', 'trick 54'));
  expect(believedIn(match).chances).toEqual(first);
});
