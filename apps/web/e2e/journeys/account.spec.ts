import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NORTH_SWEEPS } from '../../../../packages/room/src/testing/deals.ts';
import { matchIsOver } from '../../../../packages/room/src/testing/playing.ts';
import { texas42 } from '../../../cli/src/testing/command.ts';
import { openProfile, register } from '../support/accounts.ts';
import { sendReport, writeReport } from '../support/bug-report.ts';
import { expect, test } from '../support/journey.ts';
import { act, button, choose, dialog, startSolo } from '../support/player.ts';

test('a player signs in, earns a theme, wears it, renames themselves, ranks and reports a bug', async ({
  page,
  server,
  fastForward,
}) => {
  server.deal(NORTH_SWEEPS, NORTH_SWEEPS);
  await startSolo(page, async () => {
    await choose(page, 'Marks to win', /^1/);
    await choose(page, 'AI difficulty', 'Conservative');
  });
  await act(page, 'Settings');
  await register(page, 'Newcomer');
  await button(page, 'Cancel').click();
  await fastForward(page, matchIsOver);
  await expect(dialog(page, 'Match Complete!')).toContainText('+25 coins: daily bonus');
  await button(page, 'Rematch').click();
  await expect(dialog(page, 'Match Complete!')).toBeHidden();
  await fastForward(page, matchIsOver);
  await button(page, 'Return to Lobby').click();

  await button(page, 'Theme Store').click();
  // A hundred to start with, the daily bonus, and two wins, each on a bid of the player's own.
  await expect(dialog(page, 'Theme Store')).toContainText('155 Domino Coins');
  const card = (name) => page.getByRole('article', { name });
  await expect(button(card('Neon Nights'), 'Insufficient Coins')).toBeDisabled();
  await button(page, 'Premium').click();
  await expect(page.getByRole('article')).toHaveCount(2);
  /** Once with no network, which must say so and change nothing, and then for real. */
  async function pressTwice(action, failure) {
    await page.context().setOffline(true);
    await button(card('Mahogany Wood'), action).click();
    await expect(page.getByText(failure).first()).toBeVisible();
    await page.context().setOffline(false);
    await button(card('Mahogany Wood'), action).click();
  }
  // The second time the purchase is made, and its answer is lost.
  await page.context().route('**/shop.purchase', async (route) => {
    if (await page.evaluate(() => navigator.onLine)) await route.fetch();
    await route.abort();
  });
  await pressTwice('Purchase', 'Purchase Failed');
  await expect(page.getByText("You've successfully purchased the Mahogany Wood theme!").first()).toBeVisible();
  await expect(dialog(page, 'Theme Store')).toContainText(/(?<!\d)5 Domino Coins/);
  await pressTwice('Select', 'Selection Failed');
  await expect(button(card('Mahogany Wood'), 'Selected')).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.reload();

  await openProfile(page, 'Newcomer');
  await button(page, 'Edit username').click();
  await page.getByRole('textbox', { name: 'Username' }).fill('  Old Hand ');
  await button(page, 'Save username').click();
  await expect(dialog(page, 'Player Profile')).toContainText('@Old Hand');
  await button(dialog(page, 'Player Profile'), 'Close').click();
  await expect(page.getByRole('region', { name: 'Leaderboard' }).getByRole('listitem')).toContainText([
    'Old HandChampion',
  ]);

  await startSolo(page, () => expect(page.getByLabel('Your name')).toHaveValue('Old Hand'));
  await expect(page.locator('.own-hand .domino-pips').first()).toHaveCSS(
    'stroke',
    /^color\(srgb 0\.98\d+ 0\.91\d+ 0\.76\d+\)/,
  );
  await act(page, 'Settings');
  await button(page, 'Send Bug Report').click();
  await writeReport(page, 'Too handsome');
  await sendReport(page);

  const folder = test.info().outputPath('reports');
  const { out: listing } = await texas42(['reports', '--export', folder], { env: server.env });
  expect(listing).toContain('reporter@example.org  Texas 42 Bug Report');
  const [words, picture, record] = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name)));
  expect(JSON.parse(words).description).toBe('Too handsome');
  expect([picture.readUInt32BE(16), picture.length > 50_000]).toEqual([page.viewportSize().width, true]);
  expect(String(record)).toContain('deal N');
});
