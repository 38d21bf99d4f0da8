import { expect, test } from 'vitest';
import { apply, legalMoves, seededRandom, viewFor } from '../../index.ts';
import { solve } from '../../solver/solve.ts';
import { CONTRACTS, momentsOfHand, record } from '../../testing/random-play.ts';
import { hintFor } from '../index.ts';
import { callFigures } from '../search/call-figures.ts';
import { moverOf } from '../testing/positions.ts';
import { analyseMoves } from './analyse.ts';

const options = (effort = 0.2) => ({ random: seededRandom(1), effort });

const NORTH = 'N 66 65 64 55 44 33 22';
const EVEN_TRUMPS = `deal ${NORTH} / E 63 62 54 53 31 21 00 / S 61 60 41 40 32 11 10 / W 50 52 51 43 42 30 20`;
const BAD_TRUMPS = `deal ${NORTH} / E 63 62 61 60 31 21 00 / S 54 53 41 40 32 11 10 / W 50 52 51 43 42 30 20`;
const leading = (deal) => record(deal, 'bids E pass pass pass 42', 'declare sixes');

test("the chances come from the mover's own view, and the results from the real deal", () => {
  const [even, bad] = [EVEN_TRUMPS, BAD_TRUMPS].map((deal) => analyseMoves(leading(deal), options()));
  expect(bad.map(({ chance }) => chance)).toEqual(even.map(({ chance }) => chance));
  const topTrump = (moves) => moves.find(({ move }) => move.domino === '6-6');
  expect(topTrump(even).chance).toBeGreaterThan(0.8);
  expect([topTrump(even).ifOpen, topTrump(bad).ifOpen.made]).toEqual([{ made: true, points: 42 }, false]);
});

test("a defender's chance is that of setting the bid", () => {
  const match = record(BAD_TRUMPS, 'bids E pass pass pass 42', 'declare sixes', 'trick 55');
  const chances = Object.fromEntries(analyseMoves(match, options()).map(({ move, chance }) => [move.domino, chance]));
  expect(chances['6-3']).toBe(1);
});

const mostPoints = (declared) => Math.max(...solve(declared).map(({ points }) => points));

test("a bid's result is that of its planned trump, and a pass's is that of the bid that stands, with its best trump", () => {
  const match = record(BAD_TRUMPS, 'bids E pass pass 30');
  const [pass, ...bids] = analyseMoves(match, options(0));
  for (const { move, plan, ifOpen } of [bids[0], bids.at(-1)]) {
    const points = mostPoints(apply(apply(match, move), { type: 'declare', seat: 'north', declaration: plan }));
    expect(ifOpen).toEqual({ points, made: points >= Math.min(42, move.amount) });
  }
  const passed = apply(match, pass.move);
  const points = Math.max(...legalMoves(passed).map((trump) => mostPoints(apply(passed, trump))));
  expect(pass.ifOpen).toEqual({ points, made: points >= 30 });
});

test("a pass's chance is that of setting an opponent's bid, or of making partner's", () => {
  const [againstThem, withPartner] = ['bids E pass pass 35', 'bids E pass 30 pass'].map((calls) => {
    const match = record(EVEN_TRUMPS, calls);
    const [{ move, chance }] = analyseMoves(match, options(0));
    return { chance, made: callFigures(moverOf(match), move, 0).chance };
  });
  expect([againstThem.chance, withPartner.chance]).toEqual([1 - againstThem.made, withPartner.made]);
});

test('before any bid a pass has no result, and a strong hand is likely to win even so', () => {
  const [pass] = analyseMoves(record('shaker W', EVEN_TRUMPS), options());
  expect(pass).toMatchObject({ move: { type: 'pass' }, ifOpen: null });
  expect(pass.chance).toBeGreaterThan(0.6);
});

test.each(CONTRACTS)('lists every legal move of %s, and advises what a hint would', (contract) => {
  const moments = momentsOfHand(contract, 5);
  const afterBid = moments.findIndex((match) => viewFor(match, 'public').phase === 'playing');
  for (const match of moments.slice(afterBid, afterBid + 3).filter((each) => legalMoves(each).length > 0)) {
    const moves = analyseMoves(match, options(0));
    expect(moves.map(({ move }) => move)).toEqual(legalMoves(match));
    expect(moves.map(({ move, ifOpen }) => ({ domino: move.domino, ...ifOpen }))).toEqual(
      expect.arrayContaining(solve(match)),
    );
    const hinted = moves.length > 1 ? [hintFor(moverOf(match), options(0)).move] : [];
    expect(moves.filter(({ isAdvised }) => isAdvised).map(({ move }) => move)).toEqual(hinted);
  }
  expect(analyseMoves(moments.at(-1), options(0))).toEqual([]);
});

test('every call and every trump of a table with all the variants has a chance', () => {
  const rules = 'rules family';
  for (const calls of ['bids E pass pass 31', 'bids E pass pass 31 84']) {
    const match = record(rules, EVEN_TRUMPS, calls);
    const moves = analyseMoves(match, options(0));
    expect(moves.filter(({ chance }) => chance >= 0 && chance <= 1).map(({ move }) => move)).toEqual(legalMoves(match));
  }
});

test("a bid's chance is the one that a hint gives", () => {
  const match = record(EVEN_TRUMPS, 'bids E pass pass 31');
  const { move, chance } = hintFor(moverOf(match), options(0));
  expect(move.type).toBe('bid');
  expect(analyseMoves(match, options(0)).find(({ isAdvised }) => isAdvised)).toMatchObject({ move, chance });
});
