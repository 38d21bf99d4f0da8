import fc from 'fast-check';
import {
  apply,
  createMatch,
  DECLARATIONS,
  legalMoves,
  PRESETS,
  parseMatch,
  randomDeal,
  SEATS,
  seededRandom,
  viewFor,
} from '../index.ts';

/** Every variant, with none of the optional house rules. */
export const EVERYTHING = { ...PRESETS.family, followMeDoubles: ['low', 'suit'], sevensTies: 'bidders' };

/** The house rules of `house-playthroughs.txt`, each set to a value other than the one that `EVERYTHING` plays. */
export const OTHER_HOUSE = {
  sevensTies: 'first-played',
  plungeMarks: 3,
  splashMarks: 3,
  variantMarks: 2,
  forcedBid: 31,
  partnerCalls: 'any',
  nelloDoubleOrder: 'blanks-high',
};

/** Every optional house rule, set to a value other than the one that `EVERYTHING` plays. */
export const ODDEST_HOUSE = { ...OTHER_HOUSE, plungeLead: 'bidder', markSteps: 'double' };

const HOUSE_RULES = {
  sevensTies: fc.constantFrom(undefined, 'bidders', 'first-played'),
  plungeMarks: fc.constantFrom(undefined, 4, 3, 2),
  splashMarks: fc.constantFrom(undefined, 2, 3),
  variantMarks: fc.constantFrom(undefined, 1, 2),
  forcedBid: fc.constantFrom(undefined, 30, 31),
  partnerCalls: fc.constantFrom(undefined, 'trump', 'any'),
  nelloDoubleOrder: fc.constantFrom(undefined, 'sixes-high', 'blanks-high'),
  plungeLead: fc.constantFrom(undefined, 'partner', 'bidder'),
  markSteps: fc.constantFrom(undefined, 'one', 'double'),
};

export const anyHouse = fc.oneof(fc.constant(ODDEST_HOUSE), fc.record(HOUSE_RULES));

export const anySeed = fc.integer({ min: 0, max: 2 ** 31 });

export const anyRules = fc
  .record({
    marksToWin: fc.integer({ min: 1, max: 7 }),
    scoring: fc.constantFrom('marks', 'points'),
    allPass: fc.constantFrom('forced', 'reshake'),
    markBids: fc.constantFrom(true, undefined),
    handEnds: fc.constantFrom('after-seven', 'when-set', 'when-decided'),
    nello: fc.constantFrom('off', 'open', 'forced-shaker'),
    nelloDoubles: fc.subarray(['suit', 'high', 'low'], { minLength: 1 }),
    followMeDoubles: fc.subarray(['low', 'suit']),
    plunge: fc.boolean(),
    splash: fc.boolean(),
    sevens: fc.boolean(),
    ...HOUSE_RULES,
  })
  .filter(({ nello, allPass }) => nello !== 'forced-shaker' || allPass === 'forced');

export const pick = (items, random) => items[Math.floor(random() * items.length)];

/** Mostly passes when it may, so that low bids and thrown-in hands come up too. */
function randomAction(match, random) {
  const legal = legalMoves(match);
  if (legal.length === 0) return randomDeal(random);
  return legal[0].type === 'pass' && random() < 0.6 ? legal[0] : pick(legal, random);
}

/** Every moment of a random match, from before the first deal. */
export function momentsOfMatch(rules, seed) {
  const random = seededRandom(seed);
  const moments = [createMatch(rules, pick(SEATS, random))];
  while (!viewFor(moments.at(-1), 'public').winner)
    moments.push(apply(moments.at(-1), randomAction(moments.at(-1), random)));
  return moments;
}

export const CONTRACTS = [...DECLARATIONS, 'plunge', 'splash'];

/** Every moment of one random hand under a contract, from the first lead. */
export function momentsOfHand(contract, seed, rules = {}) {
  const random = seededRandom(seed);
  const isSpecial = !DECLARATIONS.includes(contract);
  const amounts = /nello|sevens/.test(contract) ? [42 * (rules.variantMarks ?? 1), 84] : [30, 30, 31, 35, 41, 42, 84];
  const amount = pick(amounts, random);
  const isWanted = (move) => (isSpecial ? move.special === contract : move.amount === amount && !move.special);
  const fresh = createMatch({ ...EVERYTHING, handEnds: 'after-seven', ...rules }, pick(SEATS, random));
  let match;
  do match = apply(fresh, randomDeal(random));
  while (!legalMoves(match).some(isWanted));
  match = apply(match, legalMoves(match).find(isWanted));
  for (let passes = 0; passes < 3; passes++) match = apply(match, legalMoves(match)[0]);
  const declaring = isSpecial
    ? pick(legalMoves(match), random)
    : legalMoves(match).find((move) => move.declaration === contract);
  const moments = [apply(match, declaring)];
  while (legalMoves(moments.at(-1)).length > 0)
    moments.push(apply(moments.at(-1), pick(legalMoves(moments.at(-1)), random)));
  return moments;
}

export const DEAL =
  'deal N 66 65 64 61 55 33 10 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20';

/** A match from the lines of a record. */
export const record = (...lines) => parseMatch(['texas42 1', ...lines].join('\n'));

export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error.name !== 'RuleError') throw error;
    return `${error.code}: ${error.message}`;
  }
  return undefined;
}
