import { waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { openPage } from '../testing/open-page.tsx';
import { unreachable } from '../testing/stand-in-network.ts';
import { find, press, see } from '../testing/user.ts';
import released from './testing/release-2-storage.json' with { type: 'json' };

test('an offline match that is over is not offered as unfinished', async () => {
  const { entries } = released['offline-match'];
  const answers = { 'room.create': unreachable };
  await openPage({ path: '/offline', storage: { 'offline-match': JSON.stringify({ version: 1, entries }) } });
  await waitFor(() => expect(localStorage.getItem('study-saved')).toContain('"kind":"match"'));
  await openPage({ answers });
  await press('Single Player vs AI');
  await press('Start Game');
  await press('Play Offline');
  expect(await find('.game-screen')).toHaveAttribute('data-phase', 'shuffling');
  await openPage({ answers });
  await see('Your offline game');
});
