import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, createMatch, legalMoves, PRESETS, randomDeal, seededRandom, viewFor } from '../../index.ts';
import { anyRules, anySeed, pick, record } from '../../testing/random-play.ts';
import { chooseMove } from '../index.ts';
import { dealToEast, moverOf } from '../testing/positions.ts';

const bot = (options) => (view, seed) => chooseMove(view, { random: seededRandom(seed), ...options });

const CALLERS = Object.entries({
  easy: bot({ level: 'easy' }),
  medium: bot({ level: 'medium' }),
  'challenging at effort 0': bot({ level: 'challenging', effort: 0 }),
  'challenging, with a short search': bot({ level: 'challenging', effort: 0.1 }),
});

/** A position after three random calls, most of which are passes or low bids. */
function lastSeatToCall(rules, random) {
  let match = apply(createMatch(rules), randomDeal(random));
  for (let calls = 0; calls < 3; calls++) {
    const legal = legalMoves(match);
    match = apply(match, random() < 0.6 ? legal[0] : pick(legal.slice(0, random() < 0.8 ? 3 : undefined), random));
  }
  return match;
}

/** The marks that a last bid can win towards the match, and what may then be declared. */
function termsAfter(match, bid) {
  const { contract, legal, scoreToWin } = viewFor(apply(match, bid), 'open');
  return [Math.min(contract.marks, scoreToWin), contract.declarer, ...legal.map((move) => move.declaration)].join();
}

describe.each(CALLERS)('%s', (_, call) => {
  test('in the last seat, bids the least that gives its stake and its choice of declarations', () => {
    let bids = 0;
    fc.assert(
      fc.property(anyRules, anySeed, (rules, seed) => {
        const random = seededRandom(seed);
        for (let deal = 0; deal < 4; deal++) {
          const match = lastSeatToCall(rules, random);
          const move = call(moverOf(match), seed);
          if (move.type !== 'bid') continue;
          bids++;
          const lower = legalMoves(match).filter(({ amount }) => amount < move.amount);
          expect(lower.map((bid) => termsAfter(match, bid))).not.toContain(termsAfter(match, move));
        }
      }),
    );
    expect(bids).toBeGreaterThan(20);
  });

  test.each([
    ['takes a fine hand for one more than the standing bid', '66 65 64 63 55 44 21', '31 pass pass', { amount: 32 }],
    ["leaves partner's 36 alone with a good hand", '53 43 33 32 20 10 00', 'pass 36 pass', { type: 'pass' }],
  ])('%s', (_, hand, calls, expected) => {
    for (const markBids of ['on', 'off']) {
      const view = moverOf(record(`rules mark-bids=${markBids}`, dealToEast(hand), `bids S ${calls}`));
      for (const seed of [1, 2, 3]) expect(call(view, seed)).toMatchObject({ seat: 'east', ...expected });
    }
  });

  test("seldom raises partner's bid", () => {
    const random = seededRandom(1);
    const calls = Array.from({ length: 300 }, (_, deal) => {
      const dealt = apply(createMatch(PRESETS.tournament), randomDeal(random));
      const amounts = [undefined, 30 + (deal % 2), undefined];
      const called = (match, amount) =>
        apply(
          match,
          legalMoves(match).find((move) => move.amount === amount),
        );
      return call(moverOf(amounts.reduce(called, dealt)), deal);
    });
    expect(calls.filter(({ type }) => type === 'bid').length).toBeLessThan(30);
  });

  test('makes the same call whatever the seed', () => {
    fc.assert(
      fc.property(anyRules, anySeed, (rules, seed) => {
        let match = apply(createMatch(rules), randomDeal(seededRandom(seed)));
        for (let calls = 0; calls < 4; calls++) {
          const move = call(moverOf(match), seed);
          expect(call(moverOf(match), seed + 1)).toEqual(move);
          match = apply(match, move);
        }
      }),
    );
  });
});

describe.each(CALLERS.slice(2))('with a lay-down in the last seat, %s', (_, call) => {
  const callWith = (rules, calls) =>
    call(moverOf(record(`rules ${rules}`, dealToEast('66 65 64 63 62 55 44'), `bids S ${calls}`)), 1);

  test('raises partner for a second mark', () => {
    expect(callWith('mark-bids=on', 'pass 30 pass')).toMatchObject({ amount: 84 });
  });

  test('bids no second mark when one wins the match', () => {
    expect(callWith('mark-bids=on marks=1', '30 pass pass')).toMatchObject({ amount: 31 });
  });
});
