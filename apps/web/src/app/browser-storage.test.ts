import { openRoom, replay, settingsFor } from '@42/room';
import { Storage } from 'happy-dom';
import { beforeEach, expect, test, vi } from 'vitest';
import { padFor, scoreOn } from '../features/score-pad/pad.ts';
import { localJournal, storedLog } from '../play/local/local-journal.ts';
import { storedSetup } from '../play/setup/setup.ts';
import { forgetAccount, forgetPerson, rememberAccount } from '../play/storage/forget.ts';
import { judgedHands } from '../play/storage/judged-hands.ts';
import { DEFAULT_PREFERENCES, STORAGE } from '../play/storage/keys.ts';
import { readPreferences } from '../play/storage/preferences.ts';
import { storedChat } from '../play/storage/stored-chat.ts';
import { storedSeat } from '../play/storage/stored-seat.ts';
import { addToLog, entriesOf, markSaved, studyLog, unsentEntries } from '../play/study/log.ts';
import { standingIn } from '../play/study/puzzle-standing.ts';
import { isPageHeld } from '../ui/page-holds.ts';
import released from './testing/release-1-storage.json' with { type: 'json' };
import second from './testing/release-2-storage.json' with { type: 'json' };
import third from './testing/release-3-storage.json' with { type: 'json' };

// From Node 25 on, an empty global of Node's own hides the page's storage.
vi.stubGlobal('localStorage', new Storage());

beforeEach(() => localStorage.clear());

const asStored = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

const store = (textFor, values = released) => {
  for (const [key, value] of Object.entries(values)) localStorage.setItem(key, textFor(value));
};

const logged = (kind) => entriesOf(studyLog(), kind);

test('what the first release stored in a browser opens whole', () => {
  store(asStored);
  expect({ version: 1, ...readPreferences() }).toEqual({ ...released['audio-settings'], largePrint: false });
  expect(released['table-setup']).toEqual({ version: 1, ...storedSetup() });
  expect(storedSeat()).toEqual({ code: 'CDF34G', playerId: 'CDF34G-1' });
  expect(replay(storedLog(STORAGE.offlineMatch)).publicView.results).toHaveLength(1);
});

test('and so does what the second stored', () => {
  store(asStored, second);
  const [chat] = second.chat.rooms;
  expect(second).toMatchObject({
    account: { id: STORAGE.account.read().id },
    'audio-settings': readPreferences(),
    'judged-hands': { hands: judgedHands() },
  });
  expect(Object.keys(judgedHands())).toHaveLength(1);
  expect(logged('daily')).toMatchObject([{ date: '2026-12-29', won: false }]);
  expect(logged('match')).toMatchObject(second['offline-history'].matches);
  expect(logged('totals')).toMatchObject([{ rungs: second.puzzles.rungs, solved: second.puzzles.solved }]);
  expect([...standingIn(studyLog()).tried]).toEqual(second.puzzles.tried);
  expect(storedChat(chat.room)).toEqual(chat);
  expect(scoreOn(padFor(new URLSearchParams())).score).toEqual({ 'north-south': 1, 'east-west': 0 });
  for (const key of [STORAGE.offlineMatch, STORAGE.dailyDeal])
    expect(replay(storedLog(key)).publicView.winner).toBe('east-west');
});

test('and so does what the third stored', () => {
  store(asStored, third);
  expect(logged('daily')).toEqual(third['study-saved'].entries);
  expect(unsentEntries()).toEqual(third['study-unsent'].entries);
  expect(STORAGE.flaggedMoves.read().moments).toEqual(third['flagged-moves'].moments);
  expect(STORAGE.serverHistory.read().matches).toMatchObject([{ seat: 'north', names: { north: 'Golden' } }]);
  expect(STORAGE.offlineMatchOver.exists()).toBe(true);
  for (const key of [STORAGE.offlineMatch, STORAGE.dailyDeal])
    expect(replay(storedLog(key)).publicView.winner).toBe('east-west');
});

test.each([
  '',
  'null',
  '[]',
  '{"version":1',
  '{"name":7,"entries":[{}],"masterVolume":"loud"}',
  '{"name":"","rules":{"nello":"maybe"}}',
])('stored %j falls back to the defaults', (damaged) => {
  store(() => damaged);
  expect([readPreferences(), storedSetup(), storedLog(STORAGE.offlineMatch)]).toEqual([
    DEFAULT_PREFERENCES,
    { name: '', difficulty: 'challenging', rules: {} },
    undefined,
  ]);
});

test('a tab that was left open does not put its room back over a newer one', async () => {
  const opening = { mode: 'single_player', settings: settingsFor(), hostName: 'Ann', person: 'ann' };
  const yesterday = localJournal([openRoom({ ...opening, code: 'yesterday' }, 1)], STORAGE.dailyDeal);
  localJournal([openRoom({ ...opening, code: 'today' }, 2)], STORAGE.dailyDeal);
  await yesterday.append({ entry: { version: 2, seq: 2, events: [] } });
  expect(replay(storedLog(STORAGE.dailyDeal)).code).toBe('today');
});

const keyNamed = (name) => Object.values(STORAGE).find((key) => key.name === name);

const storedNames = () => Object.values(STORAGE).flatMap((key) => (key.exists() ? key.name : []));

test.each(Object.keys(second))("the second release's %s is written back as it was stored", (name) => {
  store(asStored, second);
  const value = keyNamed(name).read();
  localStorage.clear();
  expect(keyNamed(name).write(value)).toBe(true);
  const text = localStorage.getItem(name);
  expect(typeof second[name] === 'string' ? text : JSON.parse(text)).toEqual(second[name]);
});

test('what a later release stored is neither misread nor written over', () => {
  const later = JSON.stringify({ ...second.puzzles, version: 2 });
  localStorage.setItem('puzzles', later);
  expect(STORAGE.puzzles.read()).toBeUndefined();
  expect(STORAGE.puzzles.write({ rungs: {}, tried: [], solved: 0 })).toBe(false);
  expect(localStorage.getItem('puzzles')).toBe(later);
});

test('one damaged match in the history costs only itself', () => {
  const { matches } = second['offline-history'];
  localStorage.setItem('offline-history', JSON.stringify({ version: 1, matches: [null, ...matches, { id: 7 }] }));
  expect(logged('match')).toMatchObject(matches);
});

test('signing out forgets the person, and deleting the account all but the settings', () => {
  store(asStored, second);
  STORAGE.handOrder.write({ hand: 'any', order: ['6-6'] });
  STORAGE.setup.write({ ...storedSetup(), name: 'Ann' });
  const before = storedNames();
  forgetPerson();
  const gone = before.filter((name) => !storedNames().includes(name));
  expect(gone).toEqual(['account', 'roomCode', 'playerId', 'chat', 'hand-order', 'daily-deal', 'judged-hands']);
  expect(storedSetup()).toMatchObject({ name: '', rules: { marksToWin: 1 } });
  rememberAccount(second.account.id);
  forgetAccount();
  expect(storedNames()).toEqual(['audio-settings', 'table-setup', 'set-aside']);
  expect(STORAGE.setAside.read().accounts).toEqual([]);
});

test('on a shared device nobody is shown the progress of another, and what was not yet sent waits for its owner', () => {
  const [sent, unsent, bobs] = ['sent', 'unsent', 'bobs'].map((puzzle) => ({ kind: 'mended', at: 1, puzzle }));
  rememberAccount('ann');
  STORAGE.dailyDeal.write(second['daily-deal']);
  for (const entry of [sent, unsent]) addToLog(entry);
  markSaved([sent]);
  forgetPerson();
  expect([studyLog(), STORAGE.dailyDeal.exists()]).toEqual([[], false]);

  addToLog(bobs);
  rememberAccount('bob');
  expect([studyLog(), STORAGE.dailyDeal.exists()]).toEqual([[bobs], false]);
  forgetAccount();

  rememberAccount('ann');
  expect([unsentEntries(), storedLog(STORAGE.dailyDeal)]).toEqual([[unsent], second['daily-deal'].entries]);
});

test('a value that the browser refuses keeps the page from reloading, until it is stored', () => {
  const storage = localStorage;
  vi.stubGlobal('localStorage', undefined);
  expect(STORAGE.recordDraft.write({ draft: 'Trick 1' })).toBe(false);
  vi.stubGlobal('localStorage', storage);
  expect(isPageHeld()).toBe(true);
  STORAGE.recordDraft.write({ draft: 'Trick 1' });
  expect(isPageHeld()).toBe(false);
});
