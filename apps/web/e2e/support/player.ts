import { setTimeout as sleep } from 'node:timers/promises';
import { FOR_SHOW } from '@42/room';
import { errors, expect } from '@playwright/test';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const playable = (page) => page.locator('button[data-domino][aria-disabled=false]');
export const handOf = async (page) =>
  (await page.locator('button[data-domino]').evaluateAll((tiles) => tiles.map(({ dataset }) => dataset.domino))).sort();

/** The hand, once the page shows that it is this player's turn and that they hold so many dominoes. */
export async function shownHand(page, size = 7) {
  await expect(page.locator('button[data-domino]')).toHaveCount(size);
  await playable(page).first().waitFor();
  return handOf(page);
}

/** As when a phone is picked up again. */
export const wake = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));

/** Presses what makes those pages load afresh, and waits until they have. The load would cut off a step taken sooner. */
export const pressAndLoad = (pressed, pages) =>
  Promise.all([...pages.map((page) => page.waitForEvent('load')), pressed.click()]);

/** Presses an action of the table's bar, which may have gone into its menu. */
export async function act(page, name) {
  const named = { name, exact: true };
  const inBar = page.locator('.bar').getByRole('button', named);
  const menu = button(page, 'Menu');
  await inBar.or(menu).first().waitFor();
  if (await inBar.isVisible()) return inBar.click();
  await menu.click();
  await page.getByRole('menuitem', named).or(page.getByRole('menuitemcheckbox', named)).click();
}

/** As someone who means it: not so soon after the last press that it is taken for a slip. */
export async function pressEnter(page) {
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await page.keyboard.press('Enter');
}

export const toast = (page) => page.locator('.toast .notice-words');

export const choose = (page, group, name) =>
  page.getByRole('group', { name: group }).getByRole('radio', { name }).check();

export async function startSolo(page, setUp = () => choose(page, 'Marks to win', /^1/)) {
  await page.goto('/');
  await button(page, 'Single Player vs AI').click();
  await setUp(page);
  await button(page, 'Start Game').click();
  await page.locator('.game-screen').waitFor();
}

export async function bid(page, name) {
  await button(page, 'Place Your Bid').click();
  if (name) await page.getByRole('radiogroup', { name: 'Bid' }).getByRole('radio', { name }).check();
  await page.getByRole('button', { name: /^Bid \w+$/ }).click();
}

export async function declare(page, name) {
  await button(page, 'Choose Trump Suit').click();
  await page.getByRole('radiogroup', { name: 'Trump' }).getByRole('radio', { name }).check();
  await page.getByRole('button', { name: /^Confirm/ }).click();
}

/** What a player could press next, from the most urgent, and how a cautious one does it. */
const STEPS = [
  [(page) => button(page, 'Continue to Results')],
  [(page) => button(page, 'Continue').and(page.locator(':enabled'))],
  [(page) => button(page, 'Pass')],
  [(page) => button(page, 'Place Your Bid'), (page) => bid(page)],
  [(page) => button(page, 'Choose Trump Suit'), (page) => declare(page, 'Sixes')],
  [(page) => playable(page).first()],
];

/** Does whatever the table is waiting for from this page. False if it wants nothing. */
async function takeTurn(page, isThere) {
  const anything = STEPS.map(([find]) => find(page)).reduce((one, other) => one.or(other));
  if (!(await anything.first().isVisible())) return false;
  for (const [find, carryOut] of STEPS) {
    if (!(await find(page).isVisible())) continue;
    // What was waited for may have come while this was looking, and must not be played past.
    if (await isThere()) return true;
    // The table may move on between seeing a button and pressing it.
    const press = () => find(page).click({ timeout: 2000 }).catch(unlessTimeout);
    await (carryOut ? carryOut(page) : press());
    return true;
  }
  return false;
}

function unlessTimeout(error) {
  if (!(error instanceof errors.TimeoutError)) throw error;
}

/**
 * A way to take turns in a game that runs in a page whose clock is installed. It skips one pause each time that the
 * table changes, and no more, so that no deadline passes while a slow machine is still at work.
 */
export function skippingPauses() {
  let skippedAt;
  return async (page, isThere) => {
    if (await takeTurn(page, isThere)) return true;
    const table = await page.evaluate(() => document.querySelector('.board')?.textContent);
    if (table !== skippedAt) await page.clock.fastForward(FOR_SHOW.trick);
    skippedAt = table;
    return false;
  };
}

/** Only there to stop a hang, such as at a table that has gone past what the test is waiting for. */
const LONGEST_STANDSTILL = 120_000;

/** Plays for all of the pages until `isThere` says so. */
export async function playUntil(pages, isThere, turn = takeTurn) {
  let movedAt = Date.now();
  while (Date.now() - movedAt < LONGEST_STANDSTILL) {
    let moved = false;
    for (const page of pages) {
      if (await isThere()) return;
      moved = (await turn(page, isThere)) || moved;
    }
    if (moved) movedAt = Date.now();
    else await sleep(40);
  }
  throw new Error(`No page has anything to press, and this has not come true: ${isThere}`);
}

export const playToTheEnd = (pages, turn) =>
  playUntil(pages, () => dialog(pages[0], 'Match Complete!').isVisible(), turn);
