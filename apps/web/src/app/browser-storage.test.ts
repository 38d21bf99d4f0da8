import { openRoom, replay, settingsFor } from '@42/room';
import { Storage } from 'happy-dom';
import { expect, test, vi } from 'vitest';
import { padFor, scoreOn } from '../features/score-pad/pad.ts';
import { localJournal, storedLog } from '../play/local/local-journal.ts';
import { storedSetup } from '../play/setup/setup.ts';
import { dailyResults } from '../play/storage/daily-results.ts';
import { judgedHands } from '../play/storage/judged-hands.ts';
import { offlineMatches } from '../play/storage/offline-history.ts';
import { DEFAULT_PREFERENCES, readPreferences } from '../play/storage/preferences.ts';
import { puzzleProgress } from '../play/storage/puzzle-progress.ts';
import { storedChat } from '../play/storage/stored-chat.ts';
import { storedSeat } from '../play/storage/stored-seat.ts';
import { storedAccount } from '../play/storage/this-device.ts';
import released from './testing/release-1-storage.json' with { type: 'json' };
import second from './testing/release-2-storage.json' with { type: 'json' };

// From Node 25 on, an empty global of Node's own hides the page's storage.
vi.stubGlobal('localStorage', new Storage());

const asStored = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

const store = (textFor, values = released) => {
  for (const [key, value] of Object.entries(values)) localStorage.setItem(key, textFor(value));
};

test('what the first release stored in a browser opens whole', () => {
  store(asStored);
  expect({ version: 1, ...readPreferences() }).toEqual({ ...released['audio-settings'], largePrint: false });
  expect(released['table-setup']).toEqual({ version: 1, ...storedSetup() });
  expect(storedSeat()).toEqual({ code: 'CDF34G', playerId: 'CDF34G-1' });
  expect(replay(storedLog('offline-match')).publicView.results).toHaveLength(1);
});

test('and so does what the second stored', () => {
  store(asStored, second);
  const [chat] = second.chat.rooms;
  expect(second).toMatchObject({
    account: { id: storedAccount() },
    'audio-settings': readPreferences(),
    'daily-results': { days: dailyResults() },
    'judged-hands': { hands: judgedHands() },
    'offline-history': { matches: offlineMatches() },
    puzzles: puzzleProgress(),
  });
  expect([dailyResults(), judgedHands(), offlineMatches()].map((kept) => Object.keys(kept).length)).toEqual([1, 1, 1]);
  expect(storedChat(chat.room)).toEqual(chat);
  expect(scoreOn(padFor(new URLSearchParams())).score).toEqual({ 'north-south': 1, 'east-west': 0 });
  for (const key of ['offline-match', 'daily-deal']) expect(replay(storedLog(key)).publicView.winner).toBe('east-west');
  localStorage.clear();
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
  expect([readPreferences(), storedSetup(), storedLog('offline-match')]).toEqual([
    DEFAULT_PREFERENCES,
    { name: '', difficulty: 'challenging', rules: {} },
    undefined,
  ]);
});

test('a tab that was left open does not put its room back over a newer one', async () => {
  const opening = { mode: 'single_player', settings: settingsFor(), hostName: 'Ann', person: 'ann' };
  const yesterday = localJournal([openRoom({ ...opening, code: 'yesterday' }, 1)], 'daily-deal');
  localJournal([openRoom({ ...opening, code: 'today' }, 2)], 'daily-deal');
  await yesterday.append({ entry: { version: 2, seq: 2, events: [] } });
  expect(replay(storedLog('daily-deal')).code).toBe('today');
});
