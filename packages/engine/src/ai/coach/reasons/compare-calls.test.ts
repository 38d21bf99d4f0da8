import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, createMatch, randomDeal, seatAfter, seededRandom, teamOf } from '../../../index.ts';
import { anySeed, pick } from '../../../testing/random-play.ts';
import { chooseMove } from '../../index.ts';
import { AuctionTrials } from '../../search/auction-trials.ts';
import { callFigures } from '../../search/call-figures.ts';
import { viewAfterWinning } from '../../search/played-chances.ts';
import { readSentence } from '../../testing/claims.ts';
import { moverOf } from '../../testing/positions.ts';
import { compareCalls } from './compare-calls.ts';
import { chancesAfter } from './playouts.ts';

const EFFORT = 0.7;
const FRESH_DEALS = 400;
/** This allows for the noise of two samples. */
const TOLERANCE = 0.15;
/** A claim about fewer deals than this share cannot be checked to that tolerance. */
const LEAST_SHARE = 0.4;

/** The lowest bid and either a pass or a jump, in an auction between bots. */
function choiceFrom(seed) {
  const random = seededRandom(seed);
  let match = apply(createMatch(), randomDeal(random));
  for (let calls = pick([0, 1, 2], random); calls > 0; calls--)
    match = apply(match, chooseMove(moverOf(match), { level: 'medium', random }));
  const view = moverOf(match);
  const [pass, lowest] = view.legal;
  return { view, better: pick([pass, view.legal[4] ?? pass], random), worse: lowest };
}

/** Returns a function that says how often something holds after a call, among the deals that meet a condition. */
function freshDeals(view, calls) {
  const trials = new AuctionTrials(view, seededRandom(7));
  const deals = Array.from({ length: FRESH_DEALS }, () => ({
    weight: trials.next(),
    endings: calls.map((call) => trials.play(call)),
  }));
  const weigh = (call, holds) =>
    deals.reduce((sum, { weight, endings }) => sum + weight * Number(holds(endings[calls.indexOf(call)])), 0);
  return (call, holds, among = () => true) =>
    weigh(call, (ending) => among(ending) && holds(ending)) / weigh(call, among);
}

/** A bid's chance in fresh deals in which the others pass. */
function freshChance(view, bid) {
  const trump = { type: 'declare', seat: bid.seat, declaration: callFigures(view, bid, EFFORT).plan };
  return chancesAfter(viewAfterWinning(view, bid), [trump], { effort: EFFORT, seed: 7 })[0];
}

/** Each claim in a reason, as the frequency that it says and the one that is found. */
function claimsIn(reason, { view, better, worse }) {
  const share = freshDeals(view, [better, worse]);
  const callOf = (name) => [better, worse].find(({ amount }) => (amount ? `${amount}` : 'a pass') === name);
  const isTheirs = ({ bid }) => !!bid && teamOf(bid.seat) !== teamOf(view.turn);
  const isPartners = ({ bid }) => bid?.seat === seatAfter(view.turn, 2);
  const isMade = ({ isMade }) => isMade;
  const wins = (ending) => (ending.bid ? ending.isMade !== isTheirs(ending) : 0.5);
  const tenths = (words) => readSentence(words, { domino: 'A' }, { domino: 'B' }).frequency;
  const rate = (call, percent, holds, among) =>
    share(call, among) < LEAST_SHARE ? [] : [[percent / 100, share(call, holds, among)]];
  const afterPass = (holder, holds) => (words, percent) => [
    [tenths(words), share(better, holder)],
    ...rate(better, percent, holds, holder),
  ];
  const readers = [
    [
      /(?:ou make|, and) (\d+)(?: with [a-z ]+?)? (?:only )?about (\d+)%/g,
      (bid, percent) => [[percent / 100, freshChance(view, callOf(bid))]],
    ],
    [/the opponents( [a-z ]*outbid it[a-z ]*)\./g, (words) => [[tenths(words), share(worse, isTheirs)]]],
    [
      /the opponents( [a-z ]+), and you set them (?:only )?about (\d+)%/g,
      afterPass(isTheirs, (ending) => !ending.isMade),
    ],
    [/partner( [a-z ]+), and makes it (?:only )?about (\d+)%/g, afterPass(isPartners, isMade)],
    [
      /bid only (\d+), (the opponents|partner) .*? (\d+)% of the time\. At (\d+) that falls to (\d+)%/g,
      (low, who, often, high, seldom) => {
        const holder = who === 'partner' ? isPartners : isTheirs;
        return [
          [often / 100, share(callOf(low), holder)],
          [seldom / 100, share(callOf(high), holder)],
        ];
      },
    ],
    [/(\d+)% with (a pass|\d+)/g, (percent, name) => [[percent / 100, share(callOf(name), wins)]]],
  ];
  return readers.flatMap(([pattern, read]) => [...reason.matchAll(pattern)].flatMap(([, ...parts]) => read(...parts)));
}

test('each claim about a call holds in fresh deals as often as it says, and the same call wins whichever is put first', () => {
  const property = fc.property(fc.noShrink(anySeed), (seed) => {
    const choice = choiceFrom(seed);
    const { view, better, worse } = choice;
    fc.pre(worse !== undefined);
    const { reason, lead } = compareCalls(view, { better, worse }, { effort: EFFORT });
    const claims = claimsIn(reason, choice);
    expect(claims.length, reason).toBeGreaterThanOrEqual(2);
    for (const [said, found] of claims)
      expect(Math.abs(said - found), `${reason} Found: ${found}`).toBeLessThan(TOLERANCE);
    if (lead > 0.3)
      expect(compareCalls(view, { better: worse, worse: better }, { effort: EFFORT }).reason).toMatch(
        /^You do better with/,
      );
  });
  // Each run plays some thousands of hands, so there are fewer than usual.
  fc.assert(property, { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 10) });
});
