import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, createMatch, legalMoves, parseDomino, randomDeal, seededRandom, viewFor } from '../index.ts';
import { setOf } from '../rules/domino-set.ts';
import { tablesFor } from '../rules/tables.ts';
import { anySeed, momentsOfHand, OTHER_HOUSE, record } from '../testing/random-play.ts';
import { chooseMove, LEVELS } from './index.ts';
import { positionOf } from './position.ts';
import { chanceAtSevens } from './sevens-odds.ts';
import { dealToEast, moverOf } from './testing/positions.ts';

test.each(['nello', 'sevens', 'splash'])("the bots' own table follows a hand of %s as the rules do", (contract) => {
  fc.assert(
    fc.property(anySeed, fc.constantFrom('partner', 'bidder'), (seed, plungeLead) => {
      const house = { ...OTHER_HOUSE, nelloDoubles: ['suit'], plungeLead };
      for (const match of momentsOfHand(contract, seed, house).slice(0, -1)) {
        const view = moverOf(match);
        const { turn, bidderPoints, defenderPoints } = positionOf(view);
        const points = [bidderPoints, defenderPoints];
        if (['east', 'west'].includes(view.contract.bidder)) points.reverse();
        expect([Object.keys(view.hands)[turn], ...points]).toEqual([view.turn, ...Object.values(view.points)]);
      }
    }),
  );
});

test.each([
  ['bidders', '61 52 60 51 62 50 31'],
  ['first-played', '61 52 60 51 62 50 31'],
  ['first-played', '43 33 44 41 63 22 11'],
])('the counted chance at sevens, with ties to the %s, is that of %s in real deals', (sevensTies, held) => {
  const hand = held.split(' ').map(parseDomino);
  const random = seededRandom(1);
  const deals = 3000;
  let made = 0;
  for (let deal = 0; deal < deals; deal++) {
    const rest = Object.values(randomDeal(random).hands)
      .flat()
      .filter((domino) => !hand.includes(domino));
    const hands = { east: hand, south: rest.slice(0, 7), west: rest.slice(7, 14), north: rest.slice(14) };
    let match = apply(createMatch({ sevens: true, sevensTies }), { type: 'deal', hands });
    match = apply(match, { type: 'bid', seat: 'east', amount: 42 });
    for (let calls = 0; calls < 3; calls++) match = apply(match, legalMoves(match)[0]);
    match = apply(match, { type: 'declare', seat: 'east', declaration: 'sevens' });
    while (legalMoves(match).length > 0) match = apply(match, legalMoves(match)[0]);
    made += Number(viewFor(match, 'public').outcome === 'made');
  }
  expect(Math.abs(chanceAtSevens(tablesFor('sevens', { sevensTies }), setOf(hand)) - made / deals)).toBeLessThan(0.025);
});

describe.each(LEVELS)('the %s bot', (level) => {
  const answer = (rules, hand, ...lines) =>
    chooseMove(moverOf(record(`rules ${rules}`, dealToEast(hand), ...lines)), { level, random: seededRandom(1) });
  const LOW = '00 10 11 20 21 30 40';
  const NEAR_SEVEN = '61 52 43 60 51 62 53';

  test('bids two marks for a variant that needs them', () => {
    expect(answer('nello=open variant-marks=2', LOW, 'bids N 37')).toMatchObject({ amount: 84 });
    expect(answer('sevens=on sevens-ties=first-played variant-marks=2', NEAR_SEVEN, 'bids N 37')).toMatchObject({
      amount: 84,
    });
  });

  test('bids 31 when stuck with nothing at a table that asks it', () => {
    expect(answer('forced-bid=31', '63 54 42 31 20 61 50', 'bids S pass pass pass')).toMatchObject({ amount: 31 });
  });

  test('leads to its own splash at a table that has the bidder lead', () => {
    const lines = ['bids E splash pass pass pass', 'declare ones'];
    expect(answer('splash=on plunge-lead=bidder', '66 55 44 65 64 54 63', ...lines)).toMatchObject({ seat: 'east' });
  });

  test('knows which doubles are low in nello', () => {
    const rules = 'nello=open nello-doubles=suit';
    const hand = '66 55 10 20 21 30 40';
    const declared = (order) => answer(`${rules} nello-double-order=${order}`, hand, 'bids E 42 pass pass pass');
    expect(answer(`${rules} nello-double-order=blanks-high`, hand).amount).toBeGreaterThanOrEqual(42);
    expect(declared('blanks-high')).toMatchObject({ declaration: 'nello' });
    expect(answer(rules, hand).amount ?? 0).toBeLessThan(42);
  });

  test("does not name nello for partner's splash on the strength of its own low hand", () => {
    const lines = [
      'rules nello=open splash=on partner-calls=any',
      'deal N 66 55 44 65 64 54 63 / E 62 61 60 53 52 51 50 / S 00 10 11 20 21 30 40 / W 43 42 41 33 32 31 22',
      'bids N splash pass pass pass',
    ];
    const { declaration } = chooseMove(moverOf(record(...lines)), { level, random: seededRandom(1) });
    expect(declaration).not.toMatch(/nello/);
  });
});
