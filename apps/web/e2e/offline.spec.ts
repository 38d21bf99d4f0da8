// With the network off, from the service worker's copy of the app.

import { THROWN_AWAY } from '../src/testing/records.ts';
import { expect, test } from './support/fixtures.ts';
import {
  button,
  choose,
  handOf,
  playable,
  playToTheEnd,
  playUntil,
  skippingPauses,
  startSolo,
  toast,
} from './support/player.ts';
import { review } from './support/records.ts';

test.use({ viewport: { width: 375, height: 667 }, reducedMotion: 'reduce' });

test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
});

const follow = (page, name) => page.getByRole('link', { name }).click();

test('a solo match survives a reload, is listed once finished, and its blunder is a puzzle until it is put right', async ({
  page,
}) => {
  await page.evaluate(() => localStorage.setItem('audio-settings', '{"tableSpeed":"brisk"}'));
  await startSolo(page, () => choose(page, 'Marks to win', /^1/));
  await expect(toast(page)).toContainText('Offline match: unrated');
  await playUntil([page], async () => (await playable(page).count()) > 0, skippingPauses());
  const hand = await handOf(page);
  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(hand);
  await playToTheEnd([page], skippingPauses());
  await page.goto('/review');
  await page.getByRole('button', { name: /Played offline/ }).click();
  await page.reload();
  await expect(page.getByText('The hands as dealt')).toBeVisible();

  await page.evaluate((record) => {
    const stored = JSON.parse(localStorage.getItem('study-unsent'));
    stored.entries[0].record = record;
    localStorage.setItem('study-unsent', JSON.stringify(stored));
  }, THROWN_AWAY);
  await page.goto('/puzzles');
  await expect(page.getByText(/The lead: 1 slip/)).toBeVisible();
  await follow(page, 'Learn from Your Mistakes');
  while (!(await page.getByText('What should you lead?').isVisible())) {
    await button(page, 'Pass').or(button(page, 'Place Your Bid')).or(playable(page)).first().waitFor();
    if (await button(page, 'Place Your Bid').isVisible()) {
      await button(page, 'Place Your Bid').click();
      await button(page, 'Bid 30').click();
      await button(page, 'Next').click();
    }
  }
  await page.locator('[data-domino="6-6"]').click();
  await expect(page.getByText('Right!')).toBeVisible();
  await page.reload();
  await expect(page.getByText('There are no more mistakes')).toBeVisible();
});

test('lessons and reviews open', async ({ page }) => {
  await page.goto('/learn/first-hand');
  await expect(button(page, 'Next')).toBeVisible();
  await review(page, THROWN_AWAY);
  await expect(button(page, 'Go to the Deciding Play')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Bid 30, planning .*\d+% to/ })).toBeVisible();
});

test('a puzzle is failed and explained, and another is solved', async ({ page }) => {
  const verdict = (on) => on.locator('.notices').getByRole('alert');
  /** Tries each domino in a fresh browser's first puzzle, until one ends as wanted. */
  async function tryUntil(wanted) {
    for (let place = 0; ; place++) {
      await page.evaluate(() => localStorage.removeItem('study-unsent'));
      await page.goto('/puzzles/lead');
      await playable(page).nth(place).click();
      await expect(verdict(page)).toContainText(/[.!] .+\./);
      if (wanted.test(await verdict(page).innerText())) return;
    }
  }
  await follow(page, 'Puzzles');
  await follow(page, 'The bid');
  await page.getByText(/Pass, or bid \d+\?/).waitFor();
  await tryUntil(/^Better: play the/);
  await button(page, 'Show Me').click();
  await button(page, 'Close').click();
  await tryUntil(/^Right!/);
  const hand = await handOf(page);
  await button(page, 'Next').click();
  await expect.poll(() => handOf(page)).not.toEqual(hand);
  await button(page, 'All puzzles').click();
  await expect(page.getByText('You have solved 1.')).toBeVisible();
});

test('the score pad survives a reload, and undoes', async ({ page }) => {
  await page.goto('/score-pad');
  const scoreOf = (team) => page.getByRole('region', { name: `Score: ${team}` });
  await page.getByLabel('The winning bid').selectOption('2 marks');
  await button(page, 'Us: bid 2 marks').click();
  await button(page, 'Set').click();
  await button(page, 'Us: bid 30').click();
  await button(page, 'Made').click();
  await page.reload();
  await expect(scoreOf('Us')).toContainText('1 of 7');
  await expect(scoreOf('Them')).toContainText('2 of 7');
  await page.setViewportSize({ width: 568, height: 320 });
  for (const part of [scoreOf('Us'), button(page, 'Them: bid 30')]) await expect(part).toBeInViewport({ ratio: 0.99 });
  await button(page, 'Undo').click();
  await expect(scoreOf('Us')).toContainText('0 of 7');
  await expect(page.getByText('Us bid 30', { exact: true })).toBeVisible();
});
