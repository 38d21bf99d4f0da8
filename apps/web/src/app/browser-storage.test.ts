import { replay } from '@42/room';
import { Storage } from 'happy-dom';
import { expect, test, vi } from 'vitest';
import { storedSetup } from '../features/lobby/setup.ts';
import { storedLog } from '../features/offline/local-journal.ts';
import { storedSeat } from '../features/room/stored-seat.ts';
import { DEFAULT_SETTINGS, readSettings } from '../features/settings/stored-settings.ts';
import released from './testing/release-1-storage.json' with { type: 'json' };

// From Node 25 on, an empty global of Node's own hides the page's storage.
vi.stubGlobal('localStorage', new Storage());

const store = (textFor) => {
  for (const [key, value] of Object.entries(released)) localStorage.setItem(key, textFor(value));
};

test('what the first release stored in a browser opens whole', () => {
  store((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
  expect(released['audio-settings']).toEqual({ version: 1, ...readSettings() });
  expect(released['table-setup']).toEqual({ version: 1, ...storedSetup() });
  expect(storedSeat()).toEqual({ code: 'CDF34G', playerId: 'CDF34G-1' });
  expect(replay(storedLog('offline-match')).table.results).toHaveLength(1);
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
  expect([readSettings(), storedSetup(), storedLog('offline-match')]).toEqual([
    DEFAULT_SETTINGS,
    { name: '', difficulty: 'challenging', rules: {} },
    undefined,
  ]);
});
