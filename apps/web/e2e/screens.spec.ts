// Every screen and dialog, at each size that it is designed for. The table itself is in the sweep.
import { openProfile, register } from './support/accounts.ts';
import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { act, button, choose, dialog, playable, playToTheEnd, playUntil, startSolo } from './support/player.ts';
import { review, THROWN_AWAY } from './support/records.ts';

const LONG_NAME = 'Wwwwwwwwwwwwwwwwwwww';

test.use({ reducedMotion: 'reduce', viewport: { width: 1440, height: 900 } });

async function inspectDialog(page, opener, name) {
  await button(page, opener).click();
  await page.getByRole('dialog').waitFor();
  await inspect(page, name);
  await button(page.getByRole('dialog'), 'Close').click();
}

test('the lobby and the account', async ({ page }) => {
  await page.goto('/');
  await page.getByText('Leaderboard', { exact: true }).waitFor();
  await inspect(page, 'home');
  await inspectDialog(page, 'Sign in', 'sign-in');
  await register(page, LONG_NAME);
  await inspectDialog(page, 'Theme Store', 'store');
  await openProfile(page, LONG_NAME);
  await page.getByText('Member since').waitFor();
  await inspect(page, 'profile');
  await button(page, 'New Recovery Code').click();
  await page.getByLabel('Current password').fill('double six');
  await button(page, 'Show My Code').click();
  await button(page, 'I Have Saved It').waitFor();
  await inspect(page, 'recovery-code');
  await button(page, 'I Have Saved It').click();
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await button(page, 'Send Bug Report').waitFor();
  await inspect(page, 'settings');
  await button(page, 'Send Bug Report').click();
  await page.getByLabel('Subject').waitFor();
  await inspect(page, 'bug-report');
  await page.reload();
  await button(page, 'Single Player vs AI').click();
  await choose(page, 'Rules', 'Family');
  await page.getByText('House rules', { exact: true }).click();
  await inspect(page, 'solo-setup');
});

test('a room, from its making to the end of its match', async ({ page, newPhone }) => {
  await page.goto('/');
  await button(page, 'Multiplayer Game').click();
  await page.getByLabel('Your name').fill(LONG_NAME);
  await choose(page, 'Marks to win', /^3/);
  await choose(page, 'AI difficulty', 'Conservative');
  await page.getByText('House rules', { exact: true }).click();
  await page.getByLabel('Mark bids').check();
  await inspect(page, 'multiplayer');
  await page.getByRole('button', { name: 'Create 4-Player Room' }).click();
  await page.getByText('How to play').waitFor();
  await inspect(page, 'room-created');
  await page.getByRole('link', { name: 'Enter Room' }).click();
  const guest = await newPhone();
  await guest.goto(page.url());
  await guest.getByLabel('Your name').fill('M'.repeat(20));
  await inspect(guest, 'invitation');
  await button(guest, 'Take a Seat').click();
  await page.getByText('2/4').waitFor();
  await button(page, 'Add a bot').last().click();
  await page.getByText('3/4').waitFor();
  await inspect(page, 'waiting');
  await inspectDialog(page, 'Chat', 'chat');
  await inspectDialog(page, 'Change Device', 'change-device');
  await page.getByRole('button', { name: /^Start with/ }).click();
  await button(guest, 'Pass').click();
  await button(page, 'Place Your Bid').click();
  await page.getByRole('radio', { name: '84' }).check();
  await button(page, 'Bid 84').click();
  await button(page, 'Choose Trump Suit').click();
  await page.getByRole('radio', { name: 'Fives' }).check();
  await button(page, 'Confirm Fives').click();
  await playUntil(
    [page, guest],
    async () => (await playable(page).count()) > 0 && (await page.locator('button[data-domino]').count()) < 6,
  );
  await inspectDialog(page, 'Previous tricks', 'previous-tricks');
  await inspectDialog(page, 'Leave', 'leave');
  await inspectDialog(page, 'People', 'people');
  await act(page, 'People');
  await button(page, `Mute, block or report ${'M'.repeat(20)}`).waitFor();
  await expect(dialog(page, 'People').getByText('M'.repeat(20), { exact: true })).toHaveCount(1);
  await button(page, 'Close').click();
  const knocker = await newPhone();
  await knocker.goto(page.url());
  await button(knocker, `I am ${'M'.repeat(20)}`).click();
  await button(page, 'Let In').waitFor();
  await inspect(knocker, 'knocking');
  await button(page, 'Refuse').click();
  await knocker.getByText('The table did not let you in').waitFor();
  await knocker.close();
  await inspectDialog(page, 'Table rules', 'table-rules');
  await playUntil([page, guest], () => dialog(page, /SET!|Hand Complete!/).isVisible());
  await inspect(page, 'end-of-hand');
  await playToTheEnd([page, guest]);
  await inspect(page, 'end-of-match');
  const latecomer = await newPhone();
  await latecomer.goto(page.url());
  await button(latecomer, `I am ${'M'.repeat(20)}`).click();
  await button(dialog(page, 'Match Complete!'), 'Let In').waitFor();
  await inspect(page, 'knock-at-the-end');
  await button(page, 'Refuse').click();
  await latecomer.getByText('The table did not let you in').waitFor();
  await latecomer.close();
  await button(page, 'Rematch').click();
  await button(page, 'Start without Them').waitFor();
  await inspect(page, 'between-matches');
  await inspectDialog(page, 'Change Rules', 'change-rules');
  await page.goto('/');
  await page.getByText('My tables').waitFor();
  await inspect(page, 'my-tables');
});

test('the table in every theme', async ({ page }) => {
  await startSolo(page, () => {});
  await playUntil(
    [page],
    async () =>
      (await playable(page).count()) > 0 &&
      (await page.locator('.trick li').count()) > 1 &&
      (await page.locator('button[data-domino]').count()) < 7,
  );
  for (const [theme, pips] of [
    ['classic', 'theme'],
    ['mahogany', 'theme'],
    ['marble', 'colored'],
    ['neon', 'theme'],
    ['texas-pride', 'theme'],
    ['aggie-pride', 'theme'],
    ['neon', 'black'],
  ]) {
    await page.evaluate((look) => void Object.assign(document.documentElement.dataset, look), { theme, pips });
    await inspect(page, `theme-${theme}-${pips}`);
  }
});

test('the other pages', async ({ page }) => {
  for (const [name, path, words] of [
    ['not-found', '/nowhere', 'Did you forget'],
    ['no-room', '/game/XXXXXX', 'Error Loading Game'],
    ['learn', '/learn', 'Glossary'],
    ['demo', '/auto-play', 'Watch four bots'],
    ['records', '/review', 'will be listed here'],
    ['daily', '/daily', 'Place Your Bid'],
  ]) {
    await page.goto(path);
    await page.getByText(words).waitFor();
    await inspect(page, name);
  }
  await review(page, THROWN_AWAY);
  await button(page, 'Go to the Deciding Play').click();
  await inspect(page, 'review');
  await button(page, 'Play from Here').click();
  await inspect(page, 'play-from-here');
  await button(page, 'Take This Seat').click();
  await playable(page).first().waitFor();
  await inspect(page, 'practice');
});
