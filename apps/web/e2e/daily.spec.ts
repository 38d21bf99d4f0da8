import { randomDeal, seededRandom } from '@42/engine';
import { DAILY_RULES, DAILY_SEAT, dayOf } from '@42/protocol';
import { dealOfDay } from '@42/protocol/daily-deal';
import { openPractice, settingsFor } from '@42/room';
import { expect, PHONE, test } from './support/fixtures.ts';
import { dialog, handOf, playUntil, skippingPauses } from './support/player.ts';

test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

test("the server's own bots accept a new guest's daily deal, which outlasts the browser's storage", async ({
  page,
}) => {
  // Noon, so that midnight does not come during the test.
  await page.clock.install({ time: new Date().setHours(12) });
  await page.goto('/daily');
  const result = dialog(page, /Result/);
  await playUntil([page], () => result.isVisible(), skippingPauses());
  await expect(result).toContainText('Nobody else here has played it yet.');
  const headline = await result.locator('b').first().innerText();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(result).toContainText(headline);
  await expect(result).toContainText('Streak: 1 day in a row');
});

test("a deal that earlier bots picked, or that was dealt on a wrong date, gives way to today's", async ({ page }) => {
  const today = '2027-03-02';
  const todaysHand = dealOfDay(dayOf(today)).deal.hands[DAILY_SEAT].toSorted();
  const hand = { shaker: 'east', deal: randomDeal(seededRandom(1)), moves: [] };
  const table = { settings: settingsFor(DAILY_RULES), hostName: 'Ann', person: 'this browser', seat: DAILY_SEAT, hand };
  await page.clock.install({ time: `${today}T12:00` });
  for (const code of [today, '2030-01-01']) {
    const entries = [openPractice({ code, ...table }, Date.parse(`${code}T11:00`))];
    await page.goto('/');
    await page.evaluate((log) => localStorage.setItem('daily-deal', log), JSON.stringify({ version: 2, entries }));
    await page.goto('/daily');
    await expect.poll(() => handOf(page)).toEqual(todaysHand);
  }
});
