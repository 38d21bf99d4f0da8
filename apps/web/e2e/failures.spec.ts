import { openProfile, register } from './support/accounts.ts';
import { expect, test } from './support/fixtures.ts';
import { button, dialog, startSolo, toast } from './support/player.ts';

// Requests that pass through a service worker cannot be failed by a test.
test.use({ serviceWorkers: 'block' });

test('a lost connection is tried five times, with the stated waits, and again when the tab wakes', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await startSolo(page);
  await page.clock.pauseAt(Date.now() + 5000);
  await server.kill('SIGTERM');
  for (const [index, seconds] of [1, 2, 4, 8, 16].entries()) {
    await expect(toast(page)).toHaveText(`Connection IssueReconnecting in ${seconds} seconds... (${index + 1}/5)`);
    await page.clock.runFor(1000 * seconds);
  }
  await expect(toast(page)).toContainText('Connection LostUnable to reconnect to the game.');
  await expect(page.getByText('Maximum reconnection attempts exceeded')).toBeVisible();
  await server.start();
  await page.clock.resume();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(toast(page)).toContainText('Reconnected');
});

test('each call that fails says so in its own words', async ({ page }) => {
  await page.route(/leaderboard\.top|shop\.|account\.rename|api\/bug-report/, (route) => route.abort());
  await page.goto('/');
  await expect(page.getByText('Failed to load leaderboard')).toBeVisible();
  await register(page, 'Unlucky');

  await button(page, 'Theme Store').click();
  await page.getByRole('radio', { name: 'All Black' }).click();
  await expect(toast(page)).toHaveText('Update FailedUnable to update pip color mode');
  await expect(page.getByRole('radio', { name: 'Theme Colors' })).toBeChecked();
  await button(dialog(page, 'Theme Store'), 'Close').click();

  await openProfile(page, 'Unlucky');
  await button(page, 'Edit username').click();
  await page.getByRole('textbox', { name: 'Username' }).fill('Luckier');
  await button(page, 'Save username').click();
  await expect(toast(page)).toHaveText('ErrorFailed to update username');
  await button(dialog(page, 'Player Profile'), 'Close').click();

  await button(page, 'Settings').click();
  await button(page, 'Send Bug Report').click();
  await page.getByLabel('Your email address').fill('reporter@example.org');
  await page.getByLabel('Bug description').fill('Kept for another try');
  await button(page, 'Send Report').click();
  await expect(page.getByText('Failed to send bug report.')).toBeVisible();
  await expect(page.getByLabel('Bug description')).toHaveValue('Kept for another try');
});
