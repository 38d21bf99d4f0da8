// A second tap or key costs nothing. Only a real browser knows what lies under a finger.

import { sendReport, writeReport } from './support/bug-report.ts';
import { expect, openScene, test } from './support/gallery.ts';
import { inNoTime, stopClock } from './support/page-clock.ts';
import {
  act,
  bid,
  button,
  declare,
  dialog,
  handOf,
  playUntil,
  pressEnter,
  shownHand,
  toast,
} from './support/player.ts';

const focusedDomino = (page) => page.locator('button[data-domino]:focus');

async function doubleTap(page, control, where) {
  // A trial waits until nothing covers the control, which takes the page's time.
  await control.click({ ...where, trial: true });
  await inNoTime(page, () => control.dblclick(where));
}

test.beforeEach(({ page }) => page.clock.install());

test('a second Enter does not skip the result, and a second tap does not pass', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await openScene(page, 'solo');
  // A bid of 84 with no trumps in the hand.
  await bid(page, /^84/);
  await declare(page, 'Blanks');
  await playUntil([page], () => dialog(page, 'SET!').isVisible());
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await inNoTime(page, async () => {
    await page.keyboard.press('Enter');
    await page.keyboard.press('Enter');
  });
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await expect(dialog(page, 'Hand Complete!')).toBeVisible();
  await pressEnter(page);

  await doubleTap(page, button(page, 'Place Your Bid'), { position: { x: 4, y: 20 } });
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await expect(page.getByRole('radiogroup', { name: 'Bid' })).toBeVisible();
});

test('a hint and a take-back leave the keyboard on the hand, and the take-back says that it worked', async ({
  page,
}) => {
  await openScene(page, 'solo');
  await bid(page);
  await declare(page, 'Sixes');
  const hand = await shownHand(page);
  await button(page, 'Hint').focus();
  await pressEnter(page);
  await page.getByText(/^Hint: play/).waitFor();
  await expect(focusedDomino(page)).toContainText('Hint');
  await pressEnter(page);
  await expect.poll(() => handOf(page)).toHaveLength(6);
  await shownHand(page, 6);
  await act(page, 'Take back your last move');
  await button(page, 'Take It Back').focus();
  await pressEnter(page);
  await expect(toast(page)).toHaveText('The move is taken back.');
  expect(await handOf(page)).toEqual(hand);
  await expect(focusedDomino(page)).toBeVisible();
  await expect(page.getByText(/^Hint: play/)).toBeHidden();
});

test('a bug report outlasts a click outside it, and a double click sends it once', async ({ page }) => {
  await openScene(page, 'bug-report');
  await page.evaluate(() => {
    window.reports = 0;
    window.stage.procedures['/api/bug-report'] = () => Response.json({ number: ++window.reports });
  });
  await writeReport(page, 'Worth keeping');
  await page.locator('.slip-shield').waitFor({ state: 'hidden' });
  await page.mouse.click(2, 2);
  await button(page, 'Send Bug Report').click();
  await expect(page.getByLabel('Bug description')).toHaveValue('Worth keeping');
  await sendReport(page, (send) => doubleTap(page, send));
  expect(await page.evaluate(() => window.reports)).toBe(1);
});

test('a quick press on another spot is no slip', async ({ page }) => {
  await openScene(page, 'home');
  await button(page, 'Settings').click();
  const close = button(page, 'Close');
  await close.hover();
  await stopClock(page);
  await close.click();
  await expect(page.locator('.slip-shield')).toBeVisible();
  // The mouse itself, since a locator's click is tried again if something is in its way.
  await page.getByLabel('Large print').hover();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByLabel('Large print')).toBeChecked();
});

test('a toast that is showing when a dialog opens can still be dismissed, and the dialog stays', async ({ page }) => {
  await openScene(page, 'dialog-with-toast');
  await page.locator('.toast').getByRole('button').click();
  await expect(toast(page)).toBeHidden();
  await expect(page.getByLabel('Username')).toBeVisible();
});

test('a second tap on Next skips no lesson, and there is a way back', async ({ page }) => {
  await openScene(page, 'lesson-start');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await doubleTap(page, button(page, 'Next'));
  await expect(lesson).toContainText('Each trick is worth 1 point');
  await act(page, 'Back a step');
  await expect(lesson).toContainText('These seven dominoes are yours');
});

test('Flag stays in sight beside its own toast, so that a flag can be taken off at once', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await openScene(page, 'solo');
  const flag = button(page, 'Flag your move');
  await button(page, 'Place Your Bid').waitFor();
  await stopClock(page);
  await flag.click();
  await expect(toast(page)).toHaveText('This move is flagged for the review.');
  await expect(flag).toBeVisible();
  await expect(flag).toHaveAttribute('aria-pressed', 'true');
});
