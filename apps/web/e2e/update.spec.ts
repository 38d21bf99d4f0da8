import { expect, test } from './support/fixtures.ts';

/** Under another address the same script is a new worker to the browser, as a new release's is. */
const installNewWorker = (page) => page.evaluate(() => void navigator.serviceWorker.register('/sw.js?next'));

test.beforeEach(async ({ page }) => {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => Object.assign(window, { isSamePage: true }));
});

test("a page under release 1's worker is reloaded by the new one", async ({ page }) => {
  // That worker leaves no such mark.
  expect(await page.evaluate(() => caches.delete('texas42-past-release-1'))).toBe(true);
  await Promise.all([page.waitForEvent('load'), installNewWorker(page)]);
  expect(await page.evaluate(() => window.isSamePage)).toBeUndefined();
});

test('under a later worker, the new one waits for the page', async ({ page }) => {
  await installNewWorker(page);
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
});
