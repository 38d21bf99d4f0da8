import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom, viewFor } from '../index.ts';
import {
  anyRules,
  anySeed,
  CONTRACTS,
  DEAL,
  momentsOfHand,
  momentsOfMatch,
  pick,
  record,
} from '../testing/random-play.ts';
import { chooseMove } from './index.ts';
import { dealToEast, moverOf } from './testing/positions.ts';

const ask = (view, options = {}) => chooseMove(view, { level: 'challenging', random: seededRandom(1), ...options });
const PLAYERS = [{ level: 'easy' }, { level: 'medium' }, { effort: 0 }, { effort: 0.01 }];

function checkAnswers(match) {
  const view = moverOf(match);
  for (const options of PLAYERS) {
    const move = ask(view, options);
    expect(view.legal).toContainEqual(move);
    // Even when the bot is shown all four hands, its answer must depend only on its own.
    expect(ask(viewFor(match, 'open'), options)).toEqual(move);
  }
}

test('every bot calls and declares legally, repeatably and without peeking, under any rules', () => {
  fc.assert(
    fc.property(anyRules, anySeed, (rules, seed) => {
      const auctions = momentsOfMatch(rules, seed).filter((match) =>
        ['bidding', 'declaring'].includes(viewFor(match, 'public').phase),
      );
      checkAnswers(pick(auctions, seededRandom(seed)));
    }),
  );
});

test('and plays so in every contract', () => {
  fc.assert(
    fc.property(fc.constantFrom(...CONTRACTS), anySeed, (contract, seed) => {
      checkAnswers(pick(momentsOfHand(contract, seed).slice(0, -1), seededRandom(seed)));
    }),
  );
});

const LAY_DOWN = dealToEast('66 65 64 62 61 60 22');
const SIXES = [DEAL, 'bids E pass pass pass 30', 'declare sixes'];

describe.each([1, 2, 3])('a partner to trust, with seed %i', (seed) => {
  test.each([
    ['bids marks on a lay-down', ['rules mark-bids=on', LAY_DOWN], { amount: 84 }],
    ['calls its long suit', ['rules mark-bids=on', LAY_DOWN, 'bids E 84 pass pass pass'], { declaration: 'sixes' }],
    [
      'leads its top trump',
      ['rules mark-bids=on', LAY_DOWN, 'bids E 84 pass pass pass', 'declare sixes'],
      { domino: '6-6' },
    ],
    ['passes with nothing', [dealToEast('63 54 42 31 20 61 50')], { type: 'pass' }],
    ['leaves a fair hand to partner', [dealToEast('44 43 41 62 53 20 11'), 'bids W 35 pass'], { type: 'pass' }],
    [
      'plays nello with low dominoes',
      ['rules nello=open', dealToEast('00 10 11 20 21 30 40'), 'bids E 42 pass pass pass'],
      { declaration: expect.stringMatching(/^nello/) },
    ],
    [
      'splashes over 42 with six doubles',
      ['rules splash=on', dealToEast('66 55 44 33 22 11 50'), 'bids W 35 42'],
      { type: 'bid', special: 'splash' },
    ],
    [
      "gives count to partner's sure trick",
      [...SIXES, 'trick 66 63 62 60', 'trick 65 00'],
      { domino: expect.stringMatching(/4-1|3-2/) },
    ],
    [
      'keeps count from the opponents',
      [...SIXES, 'trick 66 63 62 60', 'trick 65'],
      { domino: expect.not.stringMatching('5-0') },
    ],
    [
      'keeps it from them when the hand is decided',
      [...SIXES, 'trick 66 63 62 60', 'trick 64 31 41 20', 'trick 55 54 53 51', 'trick 65'],
      { domino: expect.not.stringMatching('5-0') },
    ],
    [
      "does not trump partner's sure trick",
      [
        'deal N 66 65 64 61 55 33 10 / E 63 54 50 43 31 22 00 / S 62 53 41 44 32 21 11 / W 60 52 51 40 42 30 20',
        'bids E pass 30 pass 31',
        'declare sixes',
        'trick 66 63 62 60',
        'trick 10 31 11 51',
        'trick 44 40',
      ],
      { domino: expect.not.stringMatching(/^6/) },
    ],
  ])('%s', (_, lines, expected) => {
    expect(ask(moverOf(record(...lines)), { random: seededRandom(seed) })).toMatchObject(expected);
  });
});

test('a weak hand of five doubles does not splash over the opponents', () => {
  const view = moverOf(record('rules splash=on', dealToEast('55 50 44 40 22 11 00'), 'bids W 35 42'));
  expect(ask(view).type).toBe('pass');
});

test('a view with no move, or a wrong option, is refused with the reason', () => {
  const match = record(DEAL);
  expect(() => ask(viewFor(match, 'north'))).toThrow('the north view has no move to make');
  expect(() => ask(moverOf(match), { level: 'hard' })).toThrow('level is easy, medium or challenging, not "hard"');
  expect(() => ask(moverOf(match), { effort: -1 })).toThrow('effort is a number from 0 up');
});
