import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  apply,
  createMatch,
  DECLARATIONS,
  DOMINOES,
  formatMatch,
  historyOf,
  layDownOrder,
  legalMoves,
  parseMatch,
  SEATS,
  seatAfter,
  seededRandom,
  teamOf,
  viewFor,
} from '../index.ts';
import { mayCall, mayName, mayPlay, partnerLeads, scored, taker, worth } from '../testing/oracle.ts';
import {
  anyHouse,
  anyRules,
  anySeed,
  CONTRACTS,
  EVERYTHING,
  momentsOfHand,
  momentsOfMatch,
  ODDEST_HOUSE,
  OTHER_HOUSE,
  pick,
  refusalOf,
} from '../testing/random-play.ts';

const dominoesOf = (plays) => plays.map(({ domino }) => domino);
const playedIn = ({ tricks, trick }) => dominoesOf([...tricks.flatMap(({ plays }) => plays), ...trick]);

describe.each(CONTRACTS)('a hand of %s', (contract) => {
  const forAnyHand = (check) =>
    fc.assert(
      fc.property(anySeed, fc.constantFrom('marks', 'points'), anyHouse, (seed, scoring, house) =>
        check(
          momentsOfHand(contract, seed, { scoring, ...house }).map((match) => viewFor(match, 'open')),
          house,
        ),
      ),
    );

  test('allows the dominoes that the oracle allows, and neither loses nor doubles one', () =>
    forAnyHand((views) => {
      for (const view of views) {
        const { hands, turn, trick, legal } = view;
        expect([...Object.values(hands).flat(), ...playedIn(view)].sort().join()).toBe(DOMINOES.join());
        if (turn)
          expect(dominoesOf(legal).join()).toBe(
            mayPlay(hands[turn], trick[0]?.domino, view.contract.declaration).join(),
          );
      }
    }));

  test('gives each trick and the score to whom the oracle does', () =>
    forAnyHand((views, house) => {
      const {
        tricks,
        points,
        score,
        rules,
        contract: { declaration, bidder, amount, special },
      } = views.at(-1);
      const isNello = declaration.startsWith('nello');
      let leader = partnerLeads({ byPartner: !!special, called: declaration }, house) ? seatAfter(bidder, 2) : bidder;
      for (const trick of tricks) {
        const seats = SEATS.map((_, place) => seatAfter(leader, place)).filter(
          (seat) => !isNello || seat !== seatAfter(bidder, 2),
        );
        const dominoes = dominoesOf(trick.plays);
        leader = seats[dominoes.indexOf(taker(dominoes, declaration, house))];
        expect([trick.plays.map(({ seat }) => seat), trick.winner, trick.points]).toEqual([
          seats,
          leader,
          worth(dominoes),
        ]);
      }
      const teams = [teamOf(bidder), teamOf(seatAfter(bidder))];
      const [bidders, defenders] = teams.map((team) => points[team]);
      if (!isNello && declaration !== 'sevens') expect(bidders + defenders).toBe(42);
      expect(teams.map((team) => score[team])).toEqual(
        scored({ scoring: rules.scoring, bid: amount, called: declaration, bidders, defenders }),
      );
    }));
});

const forAnyMoment = (check) =>
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const moments = momentsOfMatch(rules, seed);
      const random = seededRandom(seed);
      const auctions = moments.filter((match) => ['bidding', 'declaring'].includes(viewFor(match, 'public').phase));
      for (const match of [pick(moments, random), pick(auctions, random), pick(auctions, random)]) check(match, random);
    }),
  );

const EVERY_MOVE = SEATS.flatMap((seat) => [
  { type: 'pass', seat },
  ...[0, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 83].map((amount) => ({
    type: 'bid',
    seat,
    amount,
  })),
  ...[42, 84, 126, 168, 210, 252, 294, 336].flatMap((amount) =>
    [amount > 42 && {}, { special: 'plunge' }, { special: 'splash' }]
      .filter(Boolean)
      .map((kind) => ({ type: 'bid', seat, amount, ...kind })),
  ),
  ...DECLARATIONS.map((declaration) => ({ type: 'declare', seat, declaration })),
  ...DOMINOES.map((domino) => ({ type: 'play', seat, domino })),
]);

describe('under any rules', () => {
  test('the calls and the declarations are those that the oracle allows', () => {
    const said = ({ type, special, amount }) => (type === 'pass' ? type : [special, amount].join(' ').trim());
    const check = (house, seed) => {
      for (const match of momentsOfMatch(house, seed)) {
        const { phase, turn, hands, bids, contract, legal } = viewFor(match, 'open');
        const amounts = bids.map(({ amount = 0 }) => amount);
        if (phase === 'bidding') expect(legal.map(said)).toEqual(mayCall(hands[turn], amounts, house));
        if (phase !== 'declaring') continue;
        const wasStuck = house.allPass === 'forced' && amounts.slice(0, 3).join() === '0,0,0';
        const named = mayName({ bid: Math.max(...amounts), byPartner: turn !== contract.bidder, wasStuck }, house);
        expect(legal.map(({ declaration }) => declaration)).toEqual(named);
      }
    };
    fc.assert(fc.property(anyRules, anySeed, check));
    for (let seed = 0; seed < 40; seed++) check({ ...EVERYTHING, ...(seed % 2 ? OTHER_HOUSE : ODDEST_HOUSE) }, seed);
  });

  test('apply accepts exactly the legal moves, and leaves the match as it was', () =>
    forAnyMoment((match) => {
      const before = JSON.stringify(match);
      const accepted = EVERY_MOVE.filter((move) => !refusalOf(() => apply(match, move)));
      expect(accepted.map((move) => JSON.stringify(move)).sort()).toEqual(
        legalMoves(match)
          .map((move) => JSON.stringify(move))
          .sort(),
      );
      expect(JSON.stringify(match)).toBe(before);
    }));

  test('a record round-trips, and so does a view through JSON', () =>
    forAnyMoment((match) => {
      const copy = parseMatch(formatMatch(match));
      const view = viewFor(match, 'open');
      // A record has no rule for a tie in sevens unless its table plays sevens.
      const rules = view.rules.sevens ? view.rules : { ...view.rules, sevensTies: 'first-played' };
      expect(JSON.parse(JSON.stringify(viewFor(copy, 'open')))).toStrictEqual({ ...view, rules });
      expect(historyOf(copy)).toEqual(historyOf(match));
    }));

  test('anything at all is refused with a RuleError, or applied', () => {
    const field = fc.oneof(fc.anything(), fc.constantFrom(...SEATS, '6-4', 30, 'sixes'));
    const type = fc.constantFrom('deal', 'pass', 'bid', 'declare', 'play');
    const action = fc.oneof(
      fc.anything(),
      fc.record({ type, seat: field, amount: field, domino: field, declaration: field, hands: field, special: field }),
    );
    const moments = momentsOfMatch(EVERYTHING, 1).slice(0, 9);
    fc.assert(
      fc.property(action, (junk) => {
        for (const match of moments) expect(refusalOf(() => apply(match, junk)) ?? 'applied: ').toMatch(/^[a-z-]+: /);
      }),
    );
  });

  test("swapping hidden dominoes leaves a seat's view unchanged", () => {
    let compared = 0;
    forAnyMoment((match, random) => {
      const { turn, hands, rules } = viewFor(match, 'open');
      if (!turn) return;
      const viewer = pick(SEATS, random);
      const others = SEATS.filter((seat) => seat !== viewer && hands[seat].length > 0);
      if (others.length < 2) return;
      const [one, other] = others.slice(-2).map((seat) => pick(hands[seat], random));
      const history = historyOf(match);
      const swapped = JSON.stringify(history.at(-1).deal).replace(
        /\d-\d/g,
        (domino) => ({ [one]: other, [other]: one })[domino] ?? domino,
      );
      history.at(-1).deal = JSON.parse(swapped);
      let twin;
      const replay = () => {
        twin = history
          .flatMap(({ deal, moves }) => [deal, ...moves])
          .reduce(apply, createMatch(rules, history[0].shaker));
      };
      // The swap may make an earlier move illegal. Then there is no match with the same moves to compare.
      if (refusalOf(replay)) return;
      compared++;
      for (const seat of [viewer, 'public']) expect(viewFor(twin, seat)).toEqual(viewFor(match, seat));
    });
    expect(compared).toBeGreaterThan(20);
  });
});

test('a lay-down takes every trick, whatever the others play', () => {
  function winsAll(match, seat, leads) {
    const { turn, trick, legal } = viewFor(match, 'open');
    if (trick.length === 0 && leads.length === 0) return viewFor(match, 'open').tricks.at(-1).winner === seat;
    if (trick.length > 0) return legal.every((move) => winsAll(apply(match, move), seat, leads));
    return turn === seat && winsAll(apply(match, { type: 'play', seat, domino: leads[0] }), seat, leads.slice(1));
  }
  let offers = 0;
  for (let seed = 0; seed < 600; seed++) {
    for (const match of momentsOfHand(CONTRACTS[seed % CONTRACTS.length], seed).slice(16, -5)) {
      const { turn } = viewFor(match, 'public');
      const leads = layDownOrder(viewFor(match, turn));
      if (leads) expect(winsAll(match, turn, leads), formatMatch(match)).toBe(true);
      offers += Number(!!leads);
    }
  }
  expect(offers).toBeGreaterThan(10);
});

function playthrough(contract, seed, rules) {
  const end = momentsOfHand(contract, seed, rules).at(-1);
  const { outcome, points, score } = viewFor(end, 'public');
  return `${formatMatch(end)}# ${outcome}; points ${Object.values(points).join(' to ')}; score ${Object.values(score).join(' to ')}\n`;
}

test('a hand of each variant plays through as it always has under the other house rules', async () => {
  const records = ['nello', 'sevens', 'plunge', 'splash'].flatMap((contract, index) =>
    [0, 1, 2, 3].map((seed) => playthrough(contract, 4 * index + seed, OTHER_HOUSE)),
  );
  await expect(records.join('\n')).toMatchFileSnapshot('../testing/house-playthroughs.txt');
});

test("a plunge and a splash play through as they always have when the lead is the bidder's", async () => {
  const records = ['plunge', 'splash'].flatMap((contract, index) =>
    [0, 1].map((seed) => playthrough(contract, 2 * index + seed, ODDEST_HOUSE)),
  );
  await expect(records.join('\n')).toMatchFileSnapshot('../testing/bidder-leads-playthroughs.txt');
});

test('a hand of every contract plays through as it always has', async () => {
  const records = CONTRACTS.map((contract, seed) =>
    playthrough(contract, seed, { scoring: seed % 3 ? 'marks' : 'points' }),
  );
  await expect(records.join('\n')).toMatchFileSnapshot('../testing/playthroughs.txt');
});
