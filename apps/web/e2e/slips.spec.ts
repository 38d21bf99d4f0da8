// A second tap, a change of mind and a server that never answers each cost nothing.

import { register } from './support/accounts.ts';
import { expect, test } from './support/fixtures.ts';
import { holdToast, inspect } from './support/inspect.ts';
import {
  act,
  bid,
  button,
  choose,
  declare,
  dialog,
  handOf,
  playable,
  playUntil,
  pressEnter,
  startSolo,
  toast,
} from './support/player.ts';
import { openRoom } from './support/rooms.ts';

// Requests that pass through a service worker cannot be held by a test.
test.use({ serviceWorkers: 'block' });

const neverAnswer = () => {};
const myTurn = (page) => playUntil([page], async () => (await playable(page).count()) > 0);
const focusedDomino = (page) => page.locator('button[data-domino]:focus');

/** A bid of 84 on a trump picked blind, which is all but sure to be set. */
async function overbid(page) {
  await startSolo(page, async () => {
    await choose(page, 'Rules', 'Family');
    await choose(page, 'AI difficulty', 'Conservative');
  });
  await bid(page, /^84/);
  await declare(page, 'Blanks');
}

async function openBugReport(page) {
  await button(page, 'Settings').click();
  await button(page, 'Send Bug Report').click();
  await page.getByLabel('Your email address').fill('reporter@example.org');
  await page.getByLabel('Bug description').fill('Worth keeping');
}

test('a second Enter does not skip the result, and a second tap does not pass', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await overbid(page);
  await playUntil([page], () => dialog(page, 'SET!').isVisible());
  await pressEnter(page);
  await page.keyboard.press('Enter');
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await expect(dialog(page, 'Hand Complete!')).toBeVisible();
  await pressEnter(page);

  await button(page, 'Place Your Bid').dblclick({ position: { x: 4, y: 20 } });
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await expect(page.getByRole('radiogroup', { name: 'Bid' }).or(page.getByText('No higher bid'))).toBeVisible();
});

test('a hint and a take-back leave the keyboard on the hand, and the take-back says that it worked', async ({
  page,
}) => {
  await startSolo(page);
  await myTurn(page);
  const hand = await handOf(page);
  await button(page, 'Hint').focus();
  await pressEnter(page);
  await page.getByText(/^Hint: play/).waitFor();
  await expect(focusedDomino(page)).toContainText('Hint');
  await pressEnter(page);
  await expect.poll(() => handOf(page)).toHaveLength(6);
  await myTurn(page);
  await act(page, 'Take back your last move');
  await button(page, 'Take It Back').focus();
  await pressEnter(page);
  await expect(toast(page)).toHaveText('The move is taken back.');
  expect(await handOf(page)).toEqual(hand);
  await expect(focusedDomino(page)).toBeVisible();
  await expect(page.getByText(/^Hint: play/)).toBeHidden();
});

test('the question of a take-back closes once the hand is over, and leaves no error', async ({ page }) => {
  await overbid(page);
  await myTurn(page);
  await act(page, 'Take back your last move');
  await dialog(page, 'Take back your last move?').waitFor();
  // The hand goes on behind the question, as it does while the bots finish a trick.
  const room = `/api/games/${page.url().split('/').at(-1)}`;
  const read = async () => (await page.request.get(`${room}/view`)).json();
  for (let now = await read(); now.view.turn; now = await read()) {
    const [move] = now.view.legal;
    if (move) await page.request.post(`${room}/move`, { data: { move, position: now.position } });
  }
  await expect(dialog(page, /SET!|Hand Complete!/)).toBeVisible();
  await expect(dialog(page, 'Take back your last move?')).toBeHidden();
  await expect(toast(page)).toBeHidden();
});

test('a bug report outlasts a click outside it, and a double click sends it once', async ({ page }) => {
  let reports = 0;
  page.on('request', (request) => request.url().endsWith('/api/bug-report') && reports++);
  await page.goto('/');
  await openBugReport(page);
  await page.mouse.click(2, 2);
  await button(page, 'Send Bug Report').click();
  await expect(page.getByLabel('Bug description')).toHaveValue('Worth keeping');
  await button(page, 'Send Report').dblclick();
  await dialog(page, 'Bug Report Sent!').waitFor();
  expect(reports).toBe(1);
});

test('a quick press on another spot is no slip', async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await button(page, 'Settings').click();
  const close = button(page, 'Close');
  await close.hover();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await close.click();
  await expect(page.locator('.slip-shield')).toBeVisible();
  // The mouse itself, since a locator's click is tried again if something is in its way.
  await page.getByLabel('Large print').hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByLabel('Large print')).toBeChecked();
});

test('a bug report that is never answered gives up, and can be cancelled', async ({ page }) => {
  await page.route('**/api/bug-report', neverAnswer);
  await page.goto('/');
  await openBugReport(page);
  await button(page, 'Send Report').click();
  await page.getByText('Failed to send bug report.').waitFor();
  await button(page, 'Send Report').click();
  await button(dialog(page, 'Send Bug Report'), 'Cancel').click();
  await button(page, 'Send Bug Report').click();
  await expect(page.getByLabel('Bug description')).toHaveValue('Worth keeping');
});

test('a server that never answers Start Game leads to an offline match, which the next try does not erase', async ({
  page,
}) => {
  await page.route('**/trpc/room.create', neverAnswer);
  async function start() {
    await page.goto('/');
    await button(page, 'Single Player vs AI').click();
    await button(page, 'Start Game').click();
  }
  await start();
  await button(page, 'Play Offline').click();
  await myTurn(page);
  const hand = await handOf(page);
  await page.route('**/trpc/room.create', (route) => route.abort());
  await start();
  await expect(dialog(page, 'Play offline?')).toContainText('A new one would erase it.');
  await button(page, 'Resume Offline Match').click();
  await expect.poll(() => handOf(page)).toEqual(hand);
});

test('a domino that is never answered says so and comes back, and the match waits while another is played offline', async ({
  page,
}) => {
  let isDeaf = false;
  await page.routeWebSocket(/trpc/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => isDeaf || server.send(message));
  });
  await startSolo(page);
  await myTurn(page);
  const [hand, table] = [await handOf(page), page.url()];
  isDeaf = true;
  await page.route('**/trpc/room.act', neverAnswer);
  await playable(page).first().click();
  await page.getByText('Sending your move').waitFor();
  await expect.poll(() => handOf(page)).toEqual(hand);

  await button(page, 'Play Offline').click();
  await button(dialog(page, 'Play offline?'), 'Play Offline').click();
  await page.getByText('Offline match: unrated').waitFor();
  isDeaf = false;
  await page.goto(table);
  await expect.poll(() => handOf(page)).toEqual(hand);
});

test('signing out with no network says so, and stays on the page', async ({ page, context }) => {
  await page.goto('/');
  await register(page, 'Stranded');
  await context.setOffline(true);
  await button(page, 'Stranded').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(toast(page)).toContainText('cannot be reached');
  await expect(button(page, 'Stranded')).toBeVisible();
});

test('a toast that is showing when a dialog opens can still be dismissed, and the dialog stays', async ({ page }) => {
  await openRoom(page);
  await button(page, 'Copy Link').click();
  await holdToast(page);
  await button(page, 'Sign in').click();
  await page.getByLabel('Username').waitFor();
  await inspect(page, 'dialog-with-toast', { withToast: true });
  await page.locator('.toast').getByRole('button').click();
  await expect(toast(page)).toBeHidden();
  await expect(page.getByLabel('Username')).toBeVisible();
});

test('large print is one switch, at home and at the table, and lasts', async ({ page }) => {
  await page.goto('/');
  await page.getByLabel('Large print').check();
  await startSolo(page);
  await expect(page.locator('.board-frame')).toHaveCSS('font-size', '18px');
  await act(page, 'Large print');
  await expect(page.locator('.board-frame')).toHaveCSS('font-size', '14px');
});
