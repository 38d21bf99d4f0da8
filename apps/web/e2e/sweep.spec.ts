// The table in every phase, with each aid and notice and the longest names, at many sizes and in both prints.
import { expect, test } from './support/fixtures.ts';
import { holdingNews } from './support/held-news.ts';
import { holdToast, inspect, MORE_SIZES } from './support/inspect.ts';
import { layoutFaults } from './support/layout-faults.ts';
import { act, button, choose, dialog, playable, toast } from './support/player.ts';
import { programPlayer } from './support/program-player.ts';
import { LAY_DOWN, playFromLastMove } from './support/records.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 1440, height: 900 }, settings: { PACE: '10' } });
test.setTimeout(1_200_000);

let withNewsHeld;

test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('audio-settings', '{"version":1,"tracker":true}'));
  withNewsHeld = await holdingNews(page);
});

/** The server's news is held back meanwhile, so that every size shows the same moment. */
const sweep = (page, name, withToast = false) =>
  withNewsHeld(() => inspect(page, `table-${name}`, { moreSizes: MORE_SIZES, withToast }));

async function sweepWithToast(page, name) {
  await holdToast(page);
  await sweep(page, name, true);
  await page.locator('.toast').getByRole('button').click();
}

async function openTable(page, playwright) {
  await page.goto('/');
  await button(page, 'Multiplayer Game').click();
  await page.getByLabel('Your name').fill('W'.repeat(20));
  await choose(page, 'Rules', 'Family');
  await choose(page, 'Marks to win', /^1/);
  await page.getByLabel('Auto-end').uncheck();
  await page.getByRole('button', { name: 'Create 4-Player Room' }).click();
  await page.getByRole('link', { name: 'Enter Room' }).click();
  const others = [];
  for (const letter of 'MQG') others.push(await programPlayer(playwright, page.url(), letter.repeat(20)));
  await page.getByRole('button', { name: /^Start/ }).click();
  return others;
}

test('a hand among four people', async ({ page, playwright, newPhone, server }) => {
  const others = await openTable(page, playwright);
  const everyone = async (deed) => {
    for (const other of others) await deed(other);
  };
  const phase = () => page.locator('.game-screen').getAttribute('data-phase');
  const code = page.url().split('/').at(-1);
  const setClock = (turnSeconds) =>
    page.request.post('/trpc/room.act', { data: { code, command: { type: 'set-clock', turnSeconds } } });

  await page.getByRole('region', { name: 'Shake' }).waitFor();
  await sweep(page, 'shake');
  await others[0].call('auto-shuffle');
  await expect(async () => {
    await everyone((other) => other.call('bid'));
    await expect(button(page, 'Place Your Bid')).toBeVisible({ timeout: 500 });
  }).toPass();
  await setClock(300);
  await act(page, 'Hint');
  await page.getByText(/^Hint: /).waitFor();
  await sweep(page, 'bidding');
  await button(page, 'Place Your Bid').click();
  await page.getByRole('radio', { name: /^84/ }).check();
  await sweep(page, 'bid');
  await setClock(null);
  await button(page, 'Bid 84').click();
  await expect(async () => {
    await everyone((other) => other.call('bid'));
    await expect(button(page, 'Choose Trump Suit')).toBeVisible({ timeout: 500 });
  }).toPass();
  await sweep(page, 'all-bids');
  await button(page, 'Choose Trump Suit').click();
  await page.getByRole('radio', { name: 'Nello' }).check();
  await sweep(page, 'nello');
  await page.getByRole('radio', { name: 'Blanks' }).check();
  await button(page, 'Confirm Blanks').click();

  await playable(page).first().waitFor();
  await act(page, 'Hint');
  await page.getByText(/^Hint: /).waitFor();
  await sweep(page, 'hint');
  await playable(page).last().click();
  await expect(page.locator('.trick li')).toHaveCount(1);
  await act(page, 'Take back your last move');
  await page.getByText('to allow the take-back').waitFor();
  await sweep(page, 'take-back');
  // Together, these leave the trick its least room, whatever the deal.
  await page.locator('button[data-domino]').first().click({ force: true });
  await sweepWithToast(page, 'take-back-and-toast');
  await expect(async () => {
    await button(page, 'Never Mind')
      .click({ timeout: 500 })
      .catch(() => {});
    await everyone((other) => other.play());
    expect(await phase()).toBe('trick_acknowledgment');
  }).toPass();
  await page.locator('button[data-domino]').first().click({ force: true });
  await sweepWithToast(page, 'trick');

  async function playUntil(isThere) {
    while (!(await isThere())) {
      await everyone((other) => other.call('acknowledge-trick'));
      if (await button(page, 'Acknowledge trick').isVisible()) await button(page, 'Acknowledge trick').click();
      else if (await playable(page).count()) await playable(page).last().click();
      else await everyone((other) => other.play());
      await page.waitForTimeout(100);
    }
  }

  // The deal is random, so whatever needs a hand in progress comes at the second trick.
  const isOurTurn = async () => (await playable(page).count()) > 0;
  await playUntil(isOurTurn);
  const knocker = await newPhone();
  await knocker.goto(page.url());
  await button(knocker, `I am ${'M'.repeat(20)}`).click();
  await button(page, 'Let In').waitFor();
  others[1].goQuiet();
  await page.getByText('Bot plays').waitFor();
  await sweep(page, 'knock');
  await server.kill('SIGTERM');
  await sweepWithToast(page, 'reconnecting');
  await server.start();
  await toast(page).getByText('Reconnected').waitFor();
  others[1].comeBack();
  const isOver = () => dialog(page, 'Match Complete!').isVisible();
  await playUntil(() => page.locator('.outcome').isVisible());
  await playUntil(async () => (await isOurTurn()) || (await isOver()));
  await sweep(page, 'outcome');
  await playUntil(isOver);
  await button(page, 'Close').click();
  await button(page, 'Refuse').click();
  await button(page, 'Show Result').waitFor();
  await sweep(page, 'finished');
  await everyone((other) => other.goQuiet());
});

test('a hand against the bots', async ({ page }) => {
  await playFromLastMove(page, LAY_DOWN.replace('hand-ends=when-decided', 'scoring=points'));
  await button(page, 'Lay Down').waitFor();
  await sweep(page, 'lay-down');
  await page.setViewportSize({ width: 568, height: 320 });
  await button(page, 'Menu').click();
  await page.getByRole('menu').waitFor();
  expect(await page.evaluate(layoutFaults, 14)).toEqual([]);
});

test('the other pages with a board', async ({ page }) => {
  await page.goto('/learn/first-hand');
  await button(page, 'Next').click();
  await sweep(page, 'lesson');
  await page.goto('/trick-tester');
  await choose(page, 'Winner', 'North');
  await sweep(page, 'tester');
  await button(page, 'Submit').click();
  await sweep(page, 'tester-answer');
  await page.goto('/auto-play');
  await button(page, 'Start').click();
  const code = await page.getByRole('definition').first().innerText();
  await page.request.post(`/api/games/${code}/auto-shuffle`);
  await page.getByRole('region', { name: 'Recent bids' }).waitFor();
  await sweep(page, 'demo');
});
