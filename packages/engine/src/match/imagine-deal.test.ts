import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { reviewHand } from '../ai/index.ts';
import {
  apply,
  createMatch,
  DOMINOES,
  formatMatch,
  historyOf,
  imagineDeal,
  matchFrom,
  parseDomino,
  parseMatch,
  SEATS,
  seatAfter,
  seededRandom,
  viewFor,
} from '../index.ts';
import {
  anyHouse,
  anyRules,
  anySeed,
  CONTRACTS,
  DEAL,
  momentsOfHand,
  momentsOfMatch,
  pick,
  record,
  refusalOf,
} from '../testing/random-play.ts';

const VIEWERS = [...SEATS, 'public', 'open'];

const dominoes = (text) => text.split(' ').map(parseDomino);

/** The view has been through JSON, as it has for a program at a table. */
function expectRoundTrip(match, random) {
  const view = JSON.parse(JSON.stringify(viewFor(match, pick(VIEWERS, random))));
  const hands = imagineDeal(view, random);
  const imagined = matchFrom(view, hands);
  expect(viewFor(imagined, view.viewer)).toEqual(view);
  expect(viewFor(imagined, 'open').hands).toEqual(hands);
  const truth = viewFor(match, 'open');
  expect(viewFor(matchFrom(view, truth.hands), 'open')).toEqual(truth);
}

test('at any moment of any match, an imagined deal gives the same view, and the true one the true match', () => {
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const random = seededRandom(seed);
      const moments = momentsOfMatch(rules, seed);
      const between = moments.filter((match) => viewFor(match, 'public').phase !== 'playing');
      for (const match of [moments[0], pick(between, random), pick(moments, random), moments.at(-1)])
        expectRoundTrip(match, random);
    }),
  );
});

test.each(CONTRACTS)('an imagined deal fits a hand of %s', (contract) => {
  fc.assert(
    fc.property(anySeed, anyHouse, (seed, house) => {
      const random = seededRandom(seed);
      expectRoundTrip(pick(momentsOfHand(contract, seed, house), random), random);
    }),
  );
});

function choices(items, count) {
  if (count === 0) return [[]];
  return items.flatMap((item, place) => choices(items.slice(place + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Every deal of the hidden dominoes in which the hand's moves were legal, found by replaying them in each. */
function dealsThatReplay(match, viewer) {
  const { hands, rules } = viewFor(match, 'open');
  const [{ shaker, deal, moves }] = historyOf(match);
  const [left, partner, right] = SEATS.filter((seat) => seat !== viewer);
  const hidden = DOMINOES.filter((domino) => [left, partner, right].some((seat) => hands[seat].includes(domino)));
  const without = (list, taken) => list.filter((domino) => !taken.includes(domino));
  const all = choices(hidden.toReversed(), hands[left].length).flatMap((lefts) => {
    const rest = without(hidden.toReversed(), lefts);
    return choices(rest, hands[partner].length).map((partners) => ({
      ...hands,
      [left]: lefts,
      [partner]: partners,
      [right]: without(rest, partners),
    }));
  });
  return all.filter((held) => {
    const dealt = SEATS.map((seat) => [seat, [...without(deal.hands[seat], hands[seat]), ...held[seat]]]);
    const actions = [{ type: 'deal', hands: Object.fromEntries(dealt) }, ...moves];
    return !refusalOf(() => actions.reduce(apply, createMatch(rules, shaker)));
  });
}

test.each([
  ['fours', 3],
  ['splash', 1],
  ['plunge', 2],
])('late in a hand of %s, each deal that the rules allow is as likely as any other', (contract, seed) => {
  const match = momentsOfHand(contract, seed, { partnerCalls: 'trump' })[19];
  const viewer = seatAfter(viewFor(match, 'public').contract.bidder);
  const allowed = dealsThatReplay(match, viewer).map((hands) => JSON.stringify(hands));
  const drawn = new Map();
  const random = seededRandom(1);
  for (let draw = 0; draw < 60 * allowed.length; draw++) {
    const hands = JSON.stringify(imagineDeal(viewFor(match, viewer), random));
    drawn.set(hands, (drawn.get(hands) ?? 0) + 1);
  }
  expect(allowed.length).toBeGreaterThan(2);
  expect([...drawn.keys()].sort()).toEqual(allowed.sort());
  for (const times of drawn.values()) expect(Math.abs(times - 60)).toBeLessThan(30);
});

test('two splashes share the six doubles that the viewer lacks, though one was outbid', () => {
  const view = viewFor(record('rules splash=on', DEAL, 'bids E splash pass pass splash'), 'south');
  const random = seededRandom(1);
  for (let draw = 0; draw < 20; draw++) {
    const hands = imagineDeal(view, random);
    expect(SEATS.map((seat) => hands[seat].filter(([high, , low]) => high === low).length)).toEqual([3, 3, 1, 0]);
  }
});

test('a view that no deal fits, and numbers that are not chances, are refused', () => {
  const view = viewFor(record(DEAL), 'north');
  const crowded = { ...view, handSizes: { ...view.handSizes, east: 6 } };
  expect(refusalOf(() => imagineDeal(crowded, seededRandom(1)))).toBe('invalid-deal: no deal fits this view');
  expect(() => imagineDeal(view, () => 1)).toThrow('from 0 up to 1, not 1');
});

describe('matchFrom', () => {
  const SIXES = [DEAL, 'bids E pass pass pass 34', 'declare sixes', 'trick 66 63 62 60', 'trick 55 54 53 51'];
  const VOIDS = [...SIXES, 'trick 65 22 21 20'];

  const refusalFor = (lines, viewer, change) => {
    const match = record(...lines);
    return refusalOf(() => matchFrom(viewFor(match, viewer), change(viewFor(match, 'open').hands)));
  };
  const swapping = (text) => (hands) => {
    const [one, other] = dominoes(text);
    return JSON.parse(
      JSON.stringify(hands).replace(/\d-\d/g, (each) => ({ [one]: other, [other]: one })[each] ?? each),
    );
  };
  const withEast = (text) => (hands) => ({ ...hands, east: text.split(' ') });

  test.each([
    ["east cannot hold 6-4: it is in north's hand", SIXES, 'north', withEast('6-4 4-4 3-1 2-2 0-0')],
    ["north cannot hold 4-4: the view shows north's hand without it", SIXES, 'north', swapping('33 44')],
    ['east cannot hold 6-2: south has played it', SIXES, 'north', swapping('62 44')],
    ['east cannot hold 6-4: east did not follow sixes in trick 3', VOIDS, 'south', swapping('64 44')],
    ['4-1 is dealt twice', SIXES, 'north', withEast('4-1 4-4 3-1 2-2 0-0')],
    ['nobody holds 5-0', SIXES, 'north', withEast('4-4 3-1 2-2 0-0')],
    ['"0-5" is not a domino', SIXES, 'north', withEast('0-5 4-4 3-1 2-2 0-0')],
    ["east's hand must be a list of dominoes, not null", SIXES, 'north', (hands) => ({ ...hands, east: null })],
    [
      'east holds 5 dominoes, not the 6 of 5-2, 5-0, 4-4, 3-1, 2-2 and 0-0',
      SIXES,
      'north',
      (hands) => ({ ...hands, east: [...hands.east, '5-2'], west: hands.west.slice(1) }),
    ],
    [
      "east's bid shows 3 doubles, and these hands give east only 2-2 and 0-0",
      ['rules splash=on', DEAL, 'bids E splash'],
      'south',
      swapping('44 43'),
    ],
    [
      'south cannot hold 4-3: south played 6-2, which is further from seven, in trick 1',
      ['rules sevens=on', DEAL, 'bids E pass 42 pass pass', 'declare sevens', 'trick 62'],
      'north',
      swapping('43 11'),
    ],
  ])('says that %s', (words, lines, viewer, change) => {
    expect(refusalFor(lines, viewer, change)).toBe(`invalid-deal: ${words}`);
  });

  test('takes the hands as they were dealt too', () => {
    const match = record(...VOIDS);
    expect(formatMatch(matchFrom(viewFor(match, 'west'), historyOf(match)[0].deal.hands))).toBe(formatMatch(match));
  });

  test("gives a match that plays on to the same end, and whose record begins at the view's hand and score", () => {
    const moments = momentsOfMatch({ marksToWin: 4 }, 1);
    const middle = moments.find((match) => {
      const { results, tricks, phase } = viewFor(match, 'public');
      return phase === 'playing' && results.length === 2 && tricks.length === 1;
    });
    const view = viewFor(middle, 'open');
    const actionsOf = (match) => historyOf(match).flatMap(({ deal, moves }) => [deal, ...moves]);
    const end = actionsOf(moments.at(-1)).slice(actionsOf(middle).length).reduce(apply, matchFrom(view, view.hands));
    const truth = viewFor(moments.at(-1), 'open');
    expect(viewFor(end, 'open')).toEqual(truth);
    expect(viewFor(parseMatch(formatMatch(end)), 'open')).toEqual({ ...truth, results: truth.results.slice(2) });
  });

  test('gives a match whose hand is reviewed at the score at which it was dealt', () => {
    const deal =
      'deal N 66 65 64 61 55 33 11 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 10 / W 60 52 51 43 42 30 20';
    const thrownAway = (calls) => [deal, calls, 'declare sixes', 'trick 61 63 62 60'];
    // The second hand is dealt at two all, so its second mark is worth nothing.
    const truth = record(
      'rules tournament marks=3',
      'score NS 2 EW 0',
      ...thrownAway('bids E pass pass pass 84'),
      ...thrownAway('bids S pass pass 84 pass'),
    );
    const view = viewFor(truth, 'open');
    const review = (match) => reviewHand(match, { random: seededRandom(1), effort: 0.05 });
    expect(review(matchFrom(view, view.hands))).toEqual(review(truth));
  });
});
