import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import {
  act,
  bid,
  button,
  choose,
  dialog,
  handOf,
  playable,
  playToTheEnd,
  playUntil,
  startSolo,
  toast,
} from './support/player.ts';
import { review, THROWN_AWAY } from './support/records.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function swipeLeft(page, over) {
  await over.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await over.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const at = (across) => [{ x: x + across * width, y: y + height / 2 }];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0.9) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(0.1) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a hand that takes every trick is laid down', async ({ page }) => {
  await review(page, THROWN_AWAY.replace('trick 61', 'trick 66'));
  await button(page, 'Play from Here').waitFor();
  await page.keyboard.press('End');
  await button(page, 'Play from Here').click();
  await choose(page, 'Your seat', 'North');
  await button(page, 'Take This Seat').click();
  await button(page, 'Lay Down').waitFor();
  await button(page, 'Lay Down').click();
  await expect(page.locator('[data-pad="north-south"]')).toContainText('Bid made');
  expect(await handOf(page)).toEqual([]);
  await expect(page.locator('.seat .domino')).toHaveCount(0);
});

test('the guided hand is played to its end', async ({ page }) => {
  await page.goto('/learn');
  await page.getByRole('link', { name: 'Play a Guided Hand' }).click();
  for (let lesson = 0; lesson < 3; lesson++) await button(page, 'Next').click();
  await button(page, 'Pass').waitFor();
  await inspect(page, 'lesson-bid');
  await page.setViewportSize({ width: 320, height: 568 });
  // At its very edge, where another seat's dominoes would cover it.
  await button(page, 'Pass').click({ position: { x: 6, y: 22 } });
  await expect(page.getByText('for this lesson, bid 31').first()).toBeVisible();
  await bid(page);
  await button(page, 'Choose Trump Suit').click();
  await button(page, 'Confirm Fours').click();
  for (const step of ['4-4', '6-6', '2-1', 'Next', '5-0', '6-4', '4-3', '4-1']) {
    await (step === 'Next' ? button(page, step) : playable(page).and(page.locator(`[data-domino="${step}"]`))).click();
  }
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText('You took 36');
  await expect(page.locator('[data-pad="north-south"]')).toContainText('36');
  await inspect(page, 'lesson-end');
});

test('a shared link leads a stranger to the deciding play, and they play on from it', async ({ page, newPhone }) => {
  await review(page, THROWN_AWAY.replace('61 63 62', '61 54 62'));
  await expect(page.getByRole('alert')).toHaveText('line 6: east must follow sixes, and holds 6-3');
  const upload = (text) =>
    page
      .getByLabel('Upload a File')
      .setInputFiles({ name: 'hand.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await upload('x'.repeat(1_000_001));
  await expect(page.getByRole('alert')).toContainText('at most 1 MB');
  await upload(THROWN_AWAY.toUpperCase().replaceAll('\n', '\r\n'));
  await button(page, 'Copy Link').click();

  const stranger = await newPhone();
  await stranger.goto(await clipboard(page));
  await button(stranger, 'Go to the Deciding Play').click();
  const comment = stranger.getByRole('status').filter({ hasText: 'North:' });
  await expect(comment).toContainText(/play the 6-1Blunder.*better was: play the 6-6/);
  await stranger.keyboard.press('ArrowLeft');
  await expect(comment).toContainText('call sixes');
  await swipeLeft(stranger, stranger.locator('.middle'));
  await expect(comment).toContainText('play the 6-1');
  await button(stranger, 'Play from Here').click();
  await button(stranger, 'Take This Seat').click();
  await expect(playable(stranger)).toHaveCount(7);
  await playUntil([stranger], () =>
    stranger
      .locator('.notices')
      .getByText(/You bid 42/)
      .isVisible(),
  );
  await expect(stranger.locator('[data-pad="north-south"]')).toContainText('Bid made');
});

test('a hint and the tracker help, and the match can be reviewed afterwards and from the history', async ({
  page,
  context,
}) => {
  await startSolo(page);
  await act(page, 'Settings');
  await page.getByLabel('Tracker').check();
  await button(page, 'Save Settings').click();
  await playUntil([page], async () => (await playable(page).count()) > 0);
  await expect(page.getByText('Trumps out')).toBeVisible();
  await act(page, 'Hint');
  const hinted = await playable(page).filter({ hasText: 'Hint' }).getAttribute('data-domino');
  await expect(page.getByText(`Hint: play the ${hinted}`).first()).toBeVisible();
  await playToTheEnd([page]);
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Review This Hand' }).click(),
  ]);
  await expect(tab.getByText("Bidders' chance to make it")).toBeVisible();
  await tab.close();
  await page.goto('/review');
  await page.getByRole('button', { name: /With Mesquite/ }).click();
  await expect(page.getByText('The hands as dealt')).toBeVisible();
});

test('the daily deal is the same for everyone, is played once, and ends beside the bot', async ({ page, newPhone }) => {
  const other = await newPhone();
  for (const each of [page, other]) {
    await each.clock.install({ time: '2027-03-02T12:00:00Z' });
    await each.goto('/daily');
    await expect.poll(() => handOf(each)).toHaveLength(7);
  }
  expect(await handOf(other)).toEqual(await handOf(page));
  await other.close();
  await playUntil([page], () => dialog(page, "Today's Result").isVisible());
  await page.reload();
  await expect(dialog(page, "Today's Result")).toContainText(/In your seat the bot (won|lost)/);
  await inspect(page, 'daily-result');
  await button(page, 'Share Result').click();
  expect(await clipboard(page)).toMatch(/^Texas 42 daily deal, 2027-03-02\n[🟦🟥]{7}\nI (won|lost)/u);
});

test('with the network off, a solo match survives a reload and is finished, and lessons and review open', async ({
  page,
  context,
}) => {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await context.setOffline(true);
  await page.evaluate(() => localStorage.setItem('audio-settings', '{"tableSpeed":"brisk"}'));
  await startSolo(page, () => choose(page, 'Marks to win', /^1/));
  await expect(toast(page)).toContainText('Offline match: unrated');
  await playUntil([page], async () => (await playable(page).count()) > 0);
  const hand = await handOf(page);
  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(hand);
  await playToTheEnd([page]);
  await page.goto('/learn/first-hand');
  await expect(button(page, 'Next')).toBeVisible();
  await review(page, THROWN_AWAY);
  await expect(button(page, 'Go to the Deciding Play')).toBeVisible();
});
