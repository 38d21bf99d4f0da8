import { formatMatch, historyOf, parseMatch } from '@42/engine';
import { expect, test } from 'vitest';
import { replay, settingsFor } from '../index.ts';
import { upgrade } from './upgrade.ts';

const FAMILY_IN_RELEASE_1 = {
  preset: 'family',
  rules: {
    marksToWin: 7,
    scoring: 'marks',
    allPass: 'forced',
    markBids: true,
    handEnds: 'when-decided',
    nello: 'open',
    nelloDoubles: ['suit', 'high', 'low'],
    followMeDoubles: [],
    plunge: true,
    splash: true,
    sevens: true,
  },
  hints: true,
  teamChat: true,
  lookBack: true,
  takeBacks: true,
  difficulty: 'challenging',
  speed: 'normal',
};

// West's 5-2 and north's 6-1 tie. North is the bidder's partner, so took the trick and led to the next.
const RECORD = `texas42 1
rules marks=7 all-pass=forced mark-bids=on hand-ends=when-decided nello=open plunge=on splash=on sevens=on
deal N 66 65 64 61 55 33 10 / E 63 54 50 44 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20
bids E pass 42 pass pass
declare sevens
trick 62 52 61 44
trick 33
`;

test("a Family room from release 1 keeps its ties in sevens with the bidders, though today's preset does not", () => {
  const [{ shaker, deal, moves }] = historyOf(parseMatch(RECORD));
  const events = [
    { type: 'opened', code: 'ROOM', mode: 'auto_play', settings: FAMILY_IN_RELEASE_1, startsWhenFull: true },
    ...['north', 'east', 'south', 'west'].map((seat) => ({ type: 'joined', name: seat, seat, owner: null })),
    { type: 'started', shaker },
    { type: 'dealt', hands: deal.hands },
    ...moves.map((move) => ({ type: 'moved', move, byBot: true })),
  ];
  const { match, publicView, settings } = replay([
    { version: 1, seq: 1, events: events.map((event) => ({ ...event, at: 0 })) },
  ]);
  expect([formatMatch(match), publicView.tricks[0].winner]).toEqual([RECORD, 'north']);
  expect(settings.rules).toEqual({ ...settingsFor({ preset: 'family' }).rules, sevensTies: 'bidders' });
  expect(settingsFor({ preset: 'family' }).rules.sevensTies).toBe('first-played');
});

const POLICY = { openHands: false, turnSeconds: null, startsWhenFull: false };
const RESERVED = { title: 'Cup', link: '/', until: 5, startsShort: true, isPrivate: false };
const fromRelease2 = (event) => replay([{ version: 2, seq: 1, events: [{ ...event, at: 0 }] }]);
const OPENING = { code: 'ROOM', settings: settingsFor(), openedWithBots: [] };

test.each([
  ['private', {}, { absence: 'wait', start: 'host' }],
  ['private', { startsWhenFull: true }, { absence: 'bot', start: 'full' }],
  ['open', { isListed: true, turnSeconds: 15 }, { absence: 'forfeit', turnSeconds: 15 }],
  ['play-now', { playNow: { fillsAt: 9 } }, { start: 'full-or-time', startsBy: 9 }],
  ['tournament', { reserved: RESERVED }, { absence: 'bot', startsBy: 5 }],
  ['duplicate', { reserved: { ...RESERVED, isPrivate: true, startsShort: false } }, { startsBy: null }],
  ['demo', { openHands: true }, { watching: 'anyone-sees-all' }],
  ['practice', { isOneHand: true }, { length: 'one-hand' }],
])("release 2's table is of the kind %s if it had the flags %j", (kind, flags, terms) => {
  expect(fromRelease2({ ...OPENING, type: 'opened', policy: { ...POLICY, ...flags } })).toMatchObject({ kind, terms });
});

test("release 2's snapshot keeps its news and its tally, and gains a host", () => {
  const ann = { id: 'ROOM-1', name: 'Ann', seat: 'north', people: ['ann'], level: null, presence: 'covered' };
  const line = { playerId: 'ROOM-1', playerName: 'Ann', at: 0, readers: null };
  const standing = {
    ...OPENING,
    policy: POLICY,
    players: [ann],
    tally: ['ann', 'Bob'].map((name) => ({ name, won: 1, played: 2 })),
    chat: [
      { ...line, number: 1, id: null, text: 'came in.' },
      { ...line, number: 2, id: 'x', text: 'Howdy' },
    ],
  };
  expect(fromRelease2({ type: 'recapped', standing })).toMatchObject({
    hostId: 'ROOM-1',
    players: [{ presence: 'gone' }],
    tally: [
      { playerId: 'ROOM-1', people: ['ann'], won: 1 },
      { playerId: null, name: 'Bob', played: 2 },
    ],
    chat: [{ news: { type: 'worded', text: 'came in.' } }, { text: 'Howdy' }],
  });
});

test("release 2's rules gain the later house rules, at the values that it played", () => {
  const today = settingsFor({ preset: 'family', plungeMarks: 3 });
  const { plungeLead, markSteps, ...rules } = today.rules;
  const opening = { ...OPENING, settings: { ...today, rules }, policy: POLICY };
  const events = [
    { ...opening, type: 'opened' },
    { type: 'recapped', standing: { ...opening, players: [], tally: [], chat: [] } },
    { type: 'rules-set', playerId: 'ROOM-1', settings: opening.settings },
  ];
  const upgraded = upgrade({ version: 2, events }).map((event) => (event.standing ?? event).settings);
  expect(upgraded).toEqual([today, today, today]);
  expect([plungeLead, markSteps]).toEqual(['partner', 'one']);
});
