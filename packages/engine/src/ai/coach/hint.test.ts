import { expect, test } from 'vitest';
import {
  apply,
  countOf,
  isTrump,
  legalMoves,
  seatAfter,
  seededRandom,
  suitsOf,
  teamOf,
  trickWinner,
  viewFor,
} from '../../index.ts';
import { CONTRACTS, DEAL, momentsOfHand, record } from '../../testing/random-play.ts';
import { hintFor } from '../index.ts';
import { reasonToDeclare } from './auction-reasons.ts';
import { reasonToPlay } from './play-reasons.ts';

/** Every way that the trick can end in the real deal. */
function endsOfTrick(match) {
  const { trick, tricks } = viewFor(match, 'public');
  return trick.length === 0 ? [tricks.at(-1)] : legalMoves(match).flatMap((move) => endsOfTrick(apply(match, move)));
}

const winning = ({ plays, winner }) => plays.find(({ seat }) => seat === winner).domino;
const isOurs = ({ winner }, { turn }) => teamOf(winner) === teamOf(turn);
const holder = ({ trick, contract, rules }, ...more) => trickWinner([...trick, ...more], contract.declaration, rules);

const CLAIMS = [
  [/only domino/, ({ view }) => view.legal.length === 1],
  [/nearer seven/, ({ view }) => view.contract.declaration === 'sevens'],
  [
    /Partner has this trick won: give/,
    ({ view, ends, move }) =>
      countOf(move.domino) > 0 && ends.every(({ winner }) => winner === seatAfter(view.turn, 2)),
  ],
  [
    /Partner has this trick won: let/,
    ({ view, ends }) => ends.every(({ winner }) => winner === seatAfter(view.turn, 2)),
  ],
  [/worth (\d+) points/, ({ view, ends }, least) => ends.every((end) => isOurs(end, view) && end.points >= least)],
  [/No opponent can beat/, ({ view, ends }) => ends.every((end) => isOurs(end, view))],
  [
    /has a trump play one/,
    ({ view, move }) => view.trick.length === 0 && isTrump(move.domino, view.contract.declaration),
  ],
  [
    /no higher (\w+), so only a trump/,
    ({ view, ends, move }, suit) =>
      suitsOf(move.domino, view.contract.declaration)[0] === suit &&
      ends.every((end) => isOurs(end, view) || isTrump(winning(end), view.contract.declaration)),
  ],
  [/beats what has been played/, ({ view, move }) => holder(view, move) === view.turn],
  [
    /cannot take this trick/,
    ({ view, move }) => !countOf(move.domino) && view.legal.every((other) => holder(view, other) !== view.turn),
  ],
  [/no count at risk/, ({ move }) => countOf(move.domino) === 0],
  [/sure to lose/, ({ view, ends }) => ends.every(({ winner }) => winner !== view.turn)],
  [/stays under the bidder/, ({ view, move }) => holder(view, move) === view.contract.bidder],
];

test('each reason for a play holds wherever it is given', () => {
  const given = new Set();
  for (let seed = 0; seed < 170; seed++) {
    for (const match of momentsOfHand(CONTRACTS[seed % CONTRACTS.length], seed).slice(0, -1)) {
      const view = viewFor(match, viewFor(match, 'public').turn);
      for (const move of view.legal) {
        const reason = reasonToPlay(view, move.domino);
        if (reason.startsWith('The bot tried')) continue;
        const [pattern, holds] = CLAIMS.find(([words]) => words.test(reason));
        given.add(pattern);
        expect(
          holds({ view, move, ends: endsOfTrick(apply(match, move)) }, pattern.exec(reason)[1]),
          `${seed}: ${reason}`,
        ).toBe(true);
      }
    }
  }
  expect(given.size).toBe(CLAIMS.length);
});

test.each([
  [['bids E 35 pass'], 'west', 'Partner has the high bid, so your dominoes can help without outbidding it.'],
  [['bids E 42'], 'south', 'No higher bid is possible.'],
])('after %s, %s is told: %s', (lines, seat, reason) => {
  const hint = hintFor(viewFor(record(DEAL, ...lines), seat), { random: seededRandom(1) });
  expect(hint).toEqual({ move: { type: 'pass', seat }, chance: null, reason });
});

test.each([
  ['sixes', 'With sixes as trump you hold 4 trumps and 2 doubles on the side.'],
  ['doubles', 'With doubles as trump you hold 3 trumps.'],
  ['follow_me', 'With no trump, nobody can trump in, and you hold 3 doubles.'],
  ['nello', 'For nello, 2 of your dominoes carry a blank or a one.'],
  ['sevens', 'For sevens, 2 of your dominoes total six, seven or eight.'],
])('the reason for %s counts the hand rightly', (declaration, reason) => {
  expect(reasonToDeclare(viewFor(record(DEAL, 'bids E pass pass pass 42'), 'north'), declaration)).toBe(reason);
});

test.each(['bids E pass pass pass', 'bids E pass pass pass 30'])(
  'after %s, a fine hand gets a high chance and its plan',
  (bids) => {
    const { chance, reason } = hintFor(viewFor(record(DEAL, bids), 'north'), { random: seededRandom(1) });
    expect(chance).toBeGreaterThan(0.9);
    expect(reason).toMatch(/^With (sixes as|no) trump/);
  },
);
