import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { signedInAs, TO_A_GUEST } from '../../testing/answers.ts';
import { openPage } from '../../testing/open-page.tsx';
import { unreachable } from '../../testing/stand-in-network.ts';
import { button, find, pick, press, see } from '../../testing/user.ts';

test('a page that was opened with no server offers Sign in once there is one', async () => {
  const answers = Object.fromEntries(Object.keys(TO_A_GUEST).map((path) => [path, unreachable]));
  const { procedures } = await openPage({ answers });
  await see(/Failed to load leaderboard/);
  expect(screen.queryByRole('button', { name: 'Sign in' })).toBeNull();
  dispatchEvent(new Event('offline'));
  Object.assign(procedures, TO_A_GUEST);
  dispatchEvent(new Event('online'));
  expect(await button('Sign in')).toBeVisible();
});

test('signing out with no network says so, and stays on the page', async () => {
  const { goDown } = await openPage({ answers: signedInAs('Stranded') });
  await press('Stranded');
  goDown();
  await pick('Sign out');
  expect(await find('.toast')).toHaveTextContent('cannot be reached');
  expect(await button('Stranded')).toBeVisible();
});

test("a club's only organiser is warned before deleting their account", async () => {
  const clubs = [
    { code: 'KMNPRT', name: 'Hill Country 42', isOrganiser: true, isOnlyOrganiser: true },
    { code: 'CDFGHJ', name: 'Shiner 42', isOrganiser: true, isOnlyOrganiser: false },
  ];
  await openPage({ answers: { ...signedInAs('Olive'), 'club.mine': clubs } });
  await press('Olive');
  await pick('Profile & Stats');
  await press('Delete Account');
  expect(await see(/^You are the only organiser of Hill Country 42\. /)).toBeVisible();
});
