import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply, countOf, createMatch, PRESETS, randomDeal, seededRandom, teamOf, viewFor } from '../../../index.ts';
import { anySeed, pick } from '../../../testing/random-play.ts';
import { chooseMove } from '../../index.ts';
import { CLAIMS, frequencyAfterOther, handOf, readSentence, STATEMENTS } from '../../testing/claims.ts';
import { moverOf } from '../../testing/positions.ts';
import { compareMoves } from './compare-moves.ts';
import { chancesAfter, Playouts } from './playouts.ts';

/** Wording rounds by up to 0.05, and the rest allows for the noise of two samples. */
const TOLERANCE = 0.2;
const SAMPLING = { effort: 0.7 };
const FRESH = { effort: 0.7, seed: 7 };

/** Two moves open to a player in a hand between bots, the better first. */
function choiceFrom(seed) {
  const random = seededRandom(seed);
  for (;;) {
    const views = [];
    let match = apply(createMatch(pick([PRESETS.classic, PRESETS.family], random)), randomDeal(random));
    while (viewFor(match, 'public').turn && !viewFor(match, 'public').outcome) {
      const view = moverOf(match);
      if (view.contract && view.contract.declaration !== 'sevens' && view.legal.length > 1) views.push(view);
      match = apply(match, chooseMove(view, { level: 'challenging', effort: 0, random }));
    }
    const view = pick(views, random);
    if (!view) continue;
    const chances = chancesAfter(view, view.legal, { effort: 0 });
    const sign = teamOf(view.turn) === teamOf(view.contract.bidder) ? 1 : -1;
    const chanceOf = (move) => sign * chances[view.legal.indexOf(move)];
    const [better, ...rest] = view.legal.toSorted((one, other) => chanceOf(other) - chanceOf(one));
    const worse = pick(rest.slice(0, 4), random);
    if (chanceOf(better) - chanceOf(worse) > 0.1) return { view, better, worse };
  }
}

const shareOf = (hands, holds) => hands.reduce((sum, { weight, hand }) => sum + weight * Number(!!holds(hand)), 0);

/** Holds a reason against deals that it has not seen, and returns the claim that it makes. */
function check({ view, better, worse }) {
  const { reason, hasCause } = compareMoves(new Playouts(view, SAMPLING), { better, worse });
  if (!hasCause) return undefined;
  const trials = new Playouts(view, FRESH).trialsOf({ better, worse });
  const hands = {
    A: trials.map((trial) => ({ weight: trial.weight, hand: handOf(view, better, worse, trial.better) })),
    B: trials.map((trial) => ({ weight: trial.weight, hand: handOf(view, worse, better, trial.worse) })),
  };
  const isNear = (said, found) =>
    expect(Math.abs(said - found), `${reason} Found: ${found}`).toBeLessThan(said % 1 === 0 ? 1e-9 : TOLERANCE);
  const sentences = reason.split(/(?<=\.) /).map((sentence) => readSentence(sentence, better, worse));
  const names = { A: better.domino, B: worse.domino };

  for (const { pattern, holds } of STATEMENTS) {
    const found = sentences.map(({ bare }) => pattern.exec(bare)).find(Boolean);
    if (found)
      isNear(
        1,
        shareOf(hands.A, (hand) => holds(hand, names, found[1])),
      );
  }

  const isBidding = teamOf(view.turn) === teamOf(view.contract.bidder);
  const said = [...reason.matchAll(/(\d+)% with/g)].map(([, percent]) => percent / 100);
  for (const [place, made] of chancesAfter(view, [better, worse], SAMPLING).entries())
    expect(Math.abs(said[place] - (isBidding ? made : 1 - made)), reason).toBeLessThan(0.0051);

  const defendersPoints = view.points[teamOf(view.contract.bidder) === 'north-south' ? 'east-west' : 'north-south'];
  if (view.contract.amount + defendersPoints >= 42) expect(reason).not.toMatch(/count|end up with/);

  // Count that already lies on the trick is lost with it, so a claim about count on this trick must allow for it.
  if (view.trick.some(({ domino }) => countOf(domino))) expect(reason).not.toMatch(/(side|take) count on this trick/);

  const place = sentences.findIndex(
    ({ bare, frequency }) => frequency < 1 || CLAIMS.some(({ pattern }) => pattern.test(bare)),
  );
  if (place < 0) return undefined;
  const { bare, frequency, X, mostly } = sentences[place];
  const claim = CLAIMS.find(({ pattern }) => pattern.test(bare));
  expect(claim, `No check for: ${bare}`).toBeDefined();
  const happened = (hand) => claim.happened(hand, { X, ...names });
  const often = shareOf(hands[claim.about], happened);
  isNear(frequency, often);
  const byCulprit = (hand) => (happened(hand) || []).includes(mostly);
  if (mostly) expect(shareOf(hands[claim.about], byCulprit) / often, reason).toBeGreaterThan(0.4);

  const saidOfOther = frequencyAfterOther(sentences[place + 1]);
  if (saidOfOther === undefined) {
    // Nello, sevens and a trump are played for different things, so nothing that happens in one compares with another.
    expect(`${better.declaration} ${worse.declaration}`, reason).toMatch(/nello|sevens/);
    return claim;
  }
  const seldom = shareOf(hands[claim.about === 'A' ? 'B' : 'A'], happened);
  isNear(saidOfOther, seldom);
  // The reason for the better move is not equally true of the worse.
  expect([saidOfOther < frequency, seldom < often], reason).toEqual([true, true]);
  return claim;
}

test('each claim holds as often as it says, tells the moves apart, and leaves count out where only tricks matter', () => {
  const claims = [];
  fc.assert(
    fc.property(fc.noShrink(anySeed), (seed) => void claims.push(check(choiceFrom(seed)))),
    // Each run plays some thousands of hands, so there are fewer than usual.
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 6) },
  );
  expect(claims.filter(Boolean).length / claims.length).toBeGreaterThan(0.6);
});
