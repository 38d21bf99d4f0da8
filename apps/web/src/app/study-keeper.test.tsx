import { checksumOf, keptEntries, keyOfEntry, MOST_ENTRIES_AT_ONCE } from '@42/protocol';
import { waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { signedInAs } from '../testing/answers.ts';
import { openPage } from '../testing/open-page.tsx';
import { unreachable } from '../testing/stand-in-network.ts';
import { choose, see } from '../testing/user.ts';
import second from './testing/release-2-storage.json' with { type: 'json' };

const answer = (at) => ({ kind: 'answer', at, puzzle: `deal.${at}`, theme: 'bid', level: 1, isRight: true });

const stored = (...entries) => JSON.stringify({ version: 1, entries });

function serverWith(entries = []) {
  const server = { entries };
  server.answers = {
    'study.save'({ entries: sent }) {
      server.entries = keptEntries([...server.entries, ...sent]);
      return { isSaved: true, unlisted: [] };
    },
    'study.log'({ checksum, after = '' }) {
      if (checksum === checksumOf(server.entries.map(keyOfEntry))) return null;
      const inOrder = server.entries.toSorted((one, other) => (keyOfEntry(one) < keyOfEntry(other) ? -1 : 1));
      return inOrder.filter((entry) => keyOfEntry(entry) > after).slice(0, MOST_ENTRIES_AT_ONCE);
    },
  };
  return server;
}

test("a device and the server each gain the other's entries, even those that the server has lost", async () => {
  const elsewhere = Array.from({ length: 300 }, (_, place) => answer(10 + place));
  const server = serverWith(elsewhere);
  const storage = { 'study-saved': stored(answer(1)), 'study-unsent': stored(answer(2), { kind: 'damaged' }) };
  await openPage({ path: '/puzzles', storage, answers: server.answers });
  await see(/You have solved 302\./);
  await waitFor(() => expect(server.entries).toEqual([answer(1), answer(2), ...elsewhere]));
});

test('what was done offline is sent from any screen once the network is back', async () => {
  await openPage({ path: '/puzzles', answers: { 'study.save': unreachable } });
  await choose('Start at', 'Hard');
  await see('1700?');
  const server = serverWith();
  await openPage({ answers: server.answers });
  await waitFor(() => expect(localStorage.getItem('study-unsent')).toBeNull());
  expect(server.entries).toMatchObject([{ kind: 'start', level: 3 }]);
});

test("release 2's progress reaches the server, and leaves its old keys", async () => {
  const names = ['puzzles', 'daily-results', 'offline-history'];
  const storage = Object.fromEntries(names.map((name) => [name, JSON.stringify(second[name])]));
  const server = serverWith();
  await openPage({ storage, answers: server.answers });
  await waitFor(() => expect(names.map((name) => localStorage.getItem(name))).toEqual([null, null, null]));
  expect(server.entries.map(({ kind }) => kind).sort()).toEqual(['daily', 'match', 'totals', 'tried']);
});

test('an answer that comes after signing out is not left for the next person', async () => {
  await openPage({ answers: { ...signedInAs('Ann'), 'study.log': signOutMeanwhile } });
  const { forgetPerson } = await import('../play/storage/forget.ts');
  const { syncLog } = await import('../play/study/sync.ts');
  function signOutMeanwhile() {
    forgetPerson();
    return [answer(1)];
  }
  await waitFor(() => expect(localStorage.getItem('account')).not.toBeNull());
  await syncLog();
  expect([localStorage.getItem('account'), localStorage.getItem('study-saved')]).toEqual([null, null]);
});
