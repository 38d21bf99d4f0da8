import { NORTH_SWEEPS } from '../../../../packages/room/src/testing/deals.ts';
import { matchIsOver, toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { PHONE } from '../support/browsers.ts';
import { expect, test } from '../support/journey.ts';
import {
  act,
  bid,
  button,
  choose,
  dialog,
  playable,
  playUntil,
  shownHand,
  startSolo,
  toast,
} from '../support/player.ts';

test.use(PHONE);

test('a solo player clicks through a match, plays one with aids and reviews it, and cannot dodge a rated one', async ({
  page,
  context,
  server,
  fastForward,
}) => {
  server.deal(...Array(4).fill(NORTH_SWEEPS));
  await test.step('a match is played to its end by clicking', async () => {
    await startSolo(page, () => choose(page, 'Marks to win', /^3/));
    for (const result of ['Hand Complete!', 'Hand Complete!', 'Match Complete!']) {
      await bid(page, /^42/);
      await playUntil([page], () => dialog(page, result).isVisible());
      if (result === 'Hand Complete!') await button(page, 'Continue').click();
    }
    await expect(dialog(page, 'Match Complete!')).toContainText('Player won 1 of 1');
    await button(page, 'Return to Lobby').click();
    await expect(button(page, 'Single Player vs AI')).toBeVisible();
    await expect(page.getByRole('region', { name: 'My tables' })).toBeHidden();
  });

  await page.getByLabel('Large print').check();
  await startSolo(page);

  await test.step('large print is one switch, at home and at the table', async () => {
    await expect(page.locator('.board-frame')).toHaveCSS('font-size', '18px');
    await act(page, 'Large print');
    await expect(page.locator('.board-frame')).toHaveCSS('font-size', '14px');
  });

  await test.step('a domino that is dragged to another place is there after a reload', async () => {
    await button(page, 'Place Your Bid').waitFor();
    const tiles = page.locator('button[data-domino]');
    const first = await tiles.first().getAttribute('data-domino');
    await tiles.first().dragTo(tiles.last(), { steps: 8, force: true });
    await expect(tiles.last()).toHaveAttribute('data-domino', first);
    await page.reload();
    await expect(tiles.last()).toHaveAttribute('data-domino', first);
    await act(page, 'Sort by suit');
    await expect(tiles.first()).toHaveAttribute('data-domino', first);
  });

  await act(page, 'Settings');
  await page.getByLabel('Tracker').check();
  await button(page, 'Save Settings').click();
  await fastForward(page, toPlay('Player'));
  await shownHand(page);
  await expect(page.getByText('Trumps out')).toBeVisible();
  await act(page, 'Hint');
  const hinted = await playable(page).filter({ hasText: 'Hint' }).getAttribute('data-domino');
  await expect(page.getByText(`Hint: play the ${hinted}`).first()).toBeVisible();
  await fastForward(page, matchIsOver);
  const [tab] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Review This Hand' }).click(),
  ]);
  await expect(tab.getByText("Bidders' chance as the dominoes really lay")).toBeVisible();
  await tab.close();
  await page.goto('/review');
  await page
    .getByRole('button', { name: /With Mesquite/ })
    .first()
    .click();
  await expect(page.getByText('The hands as dealt')).toBeVisible();

  await test.step('a rated match that was closed makes the next unrated, until it is finished or given up', async () => {
    const title = page.locator('.match-title h1');
    const setUp = async () => {
      await page.goto('/');
      await button(page, 'Single Player vs AI').click();
    };
    await startSolo(page, async () => {
      await page.getByText('Rules and options').click();
      await page.getByLabel(/Rated match/).check();
    });
    await button(page, 'Place Your Bid').waitFor();
    await expect(title).toHaveText(/· Rated$/);
    const first = page.url();

    await setUp();
    await expect(page.getByText('You have a rated match to finish.')).toBeVisible();
    await button(page, 'Start Game').click();
    await expect(toast(page)).toContainText('unrated for you, since you have another rated match against bots');
    await expect(title).toHaveText(/· Unrated$/);

    await setUp();
    await button(page, 'Finish It').click();
    await expect(page).toHaveURL(first);

    await setUp();
    await button(page, 'Give It Up').click();
    await button(dialog(page, 'Give up that match?'), 'Give It Up').click();
    await expect(page.getByText('You have a rated match to finish.')).toBeHidden();
    await button(page, 'Start Game').click();
    await button(page, 'Place Your Bid').waitFor();
    await expect(title).toHaveText(/· Rated$/);
  });
});
