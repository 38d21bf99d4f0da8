import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, createMatch, parseDomino, randomDeal, seededRandom } from '../../index.ts';
import { anyRules, anySeed, record } from '../../testing/random-play.ts';
import { adviseBid, chooseMove, hintFor, judgeMove } from '../index.ts';
import { dealToEast, moverOf } from '../testing/positions.ts';
import { AuctionTrials } from './auction-trials.ts';
import { callFigures } from './call-figures.ts';
import { Weighing } from './weighing.ts';

const options = (seed, effort) => ({ random: seededRandom(seed), effort });
const botsMove = (view, seed = 1, effort = 1) => chooseMove(view, { level: 'challenging', ...options(seed, effort) });

/** East holds the hand, and is to move after these calls. */
function viewOf(preset, hand, calls) {
  const opener = ['E', 'N', 'W', 'S', 'S'][calls.length];
  const bids = calls.length > 0 ? [`bids ${opener} ${calls.join(' ')}`] : [];
  return moverOf(record(`rules ${preset}`, dealToEast(hand), ...bids));
}

/** How many marks one call gains over another, in deals that the bot has not seen. */
function freshGap(view, call, other) {
  const trials = new AuctionTrials(view, seededRandom(99));
  const players = [call, other].map((each) => ({ play: () => trials.play(each).worth }));
  return new Weighing(trials).play(players, 800).playedGap(...players).mean;
}

const THREE_PASSES = ['pass', 'pass', 'pass'];
const LOW = '31 41 50 60 21 30 42';

describe.each([
  ['opens a hand that nearly always makes 30', 'family', '66 55 33 11 65 43 20', [], [30, 35]],
  ['stakes one mark on a hand with one sure loser', 'tournament', '33 31 53 44 63 20 66', [], [30, 41]],
  ['sacrifices', 'classic', '54 30 51 60 41 20 44', ['pass', 'pass', '30'], [31, 31]],
  ['when forced, bids a fair nello for one mark and not a poor 30', 'family', LOW, THREE_PASSES, [42, 42]],
  ['bids that nello over 41 too', 'family', LOW, ['pass', 'pass', '41'], [42, 84]],
  ['stakes two marks on five doubles and no off', 'tournament', '66 65 54 44 22 11 00', [], [84, 84]],
  ['finds the nello among four doubles', 'family', '66 55 41 40 32 11 00', [], [84, 84]],
])('the bot %s', (_, preset, hand, calls, [least, most]) => {
  const view = viewOf(preset, hand, calls);

  test('and a hint and a review agree', () => {
    const move = botsMove(view);
    expect(move.amount).toBeGreaterThanOrEqual(least);
    expect(move.amount).toBeLessThanOrEqual(most);
    expect(hintFor(view, options(2)).move).toEqual(move);
    expect(judgeMove(view, move, options(3)).grade).toBe('good');
  });
});

test('the sacrifice pays: their 30 would be made more often than its own 31 is set', () => {
  const view = viewOf('classic', '54 30 51 60 41 20 44', ['pass', 'pass', '30']);
  const [pass, bid] = view.legal;
  const [theirs, ours] = [pass, bid].map((call) => callFigures(view, call, 1).chance);
  expect(ours).toBeLessThan(0.5);
  expect(theirs).toBeGreaterThan(1 - ours);
  expect(freshGap(view, bid, pass)).toBeGreaterThan(0.1);
});

test('the bot names the trump that the adviser puts first, whatever the seed', () => {
  const hand = '63 44 41 40 33 22 00';
  const view = viewOf('classic', hand, [...THREE_PASSES, '30']);
  const { move, trumps } = adviseBid({ hand: hand.split(' ').map(parseDomino), calls: THREE_PASSES }, options(1));
  expect(move.amount).toBe(30);
  expect(trumps[0].declaration).toBe('fours');
  expect([1, 2, 3].map((seed) => botsMove(view, seed).declaration)).toEqual(['fours', 'fours', 'fours']);
});

test("a bid's plan is the trump that the bot then names, if the others pass", () => {
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      let match = apply(createMatch(rules), randomDeal(seededRandom(seed)));
      const view = moverOf(match);
      const bid = view.legal[1];
      match = apply(match, bid);
      for (let calls = 0; calls < 3; calls++) match = apply(match, moverOf(match).legal[0]);
      expect(botsMove(moverOf(match), seed, 0.1).declaration).toBe(callFigures(view, bid, 0.1).plan);
    }),
    { numRuns: 20 },
  );
});

test('a hand with five doubles is never passed while nobody has bid', () => {
  for (const hand of ['00 11 22 33 44 65 10', '00 11 22 33 55 64 41', '66 44 22 11 00 53 50'])
    for (const calls of [[], ['pass'], ['pass', 'pass'], THREE_PASSES])
      expect(botsMove(viewOf('tournament', hand, calls), 1, 0).type).toBe('bid');
});

test("an opponent's jump to 40 does not draw a sacrifice from a fair hand", () => {
  expect(botsMove(viewOf('family', '66 64 62 61 43 52 10', ['pass', 'pass', '40'])).type).toBe('pass');
});
