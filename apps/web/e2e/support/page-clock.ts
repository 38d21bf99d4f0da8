// The clock of a page, which `page.clock.install()` must have taken over.
import { expect } from '@playwright/test';

/** Playwright stops a clock only at a time still to come, and on a slow machine that time may pass while it is asked. */
export const stopClock = (page) =>
  expect(async () => page.clock.pauseAt(await page.evaluate(() => Date.now() + 100))).toPass({ intervals: [0] });

/** Two presses are a double tap only if little time lies between them, which a slow machine cannot promise. */
export async function inNoTime(page, presses) {
  await stopClock(page);
  await presses();
  await page.clock.resume();
}
