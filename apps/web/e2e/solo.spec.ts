import { DESKTOP, expect, PHONE, test } from './support/fixtures.ts';
import {
  act,
  button,
  choose,
  dialog,
  handOf,
  playable,
  playToTheEnd,
  playUntil,
  pressEnter,
  startSolo,
} from './support/player.ts';

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(`on a ${size}`, () => {
    test.use(device);

    test('a solo match is played to its end by clicking', async ({ page }) => {
      await startSolo(page, () => choose(page, 'Marks to win', /^3/));
      await playToTheEnd([page]);
      await expect(dialog(page, 'Match Complete!')).toContainText(/Player won [01] of 1/);
      await button(page, 'Return to Lobby').click();
      await expect(button(page, 'Single Player vs AI')).toBeVisible();
      await expect(page.getByRole('region', { name: 'My tables' })).toBeHidden();
    });
  });
}

test('a reload, the home screen and a restart of the server all lead back to the same hand', async ({
  page,
  server,
}) => {
  await startSolo(page);
  await playUntil([page], async () => (await playable(page).count()) > 0);
  const hand = await handOf(page);
  await expect(page).toHaveTitle(/Your turn/i);

  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(hand);
  await page.goto('/');
  await page.getByRole('link', { name: /You and the bots.*Your turn/ }).click();
  await expect.poll(() => handOf(page)).toEqual(hand);

  await server.kill('SIGTERM');
  await expect(page.getByText(/Reconnecting in \d+ seconds\.\.\. \(\d\/5\)/).first()).toBeVisible();
  await server.start();
  await expect(page.getByText('Reconnected').first()).toBeVisible();
  expect(await handOf(page)).toEqual(hand);
  await playToTheEnd([page]);
});

test('a whole hand is played by keyboard', async ({ page }) => {
  await startSolo(page);
  const focused = page.locator(':focus');
  const isReady = () => focused.and(playable(page).or(page.locator('.prompt button'))).isVisible();
  await playToTheEnd([page], async () => {
    if (!(await isReady())) return false;
    const label = await focused.innerText();
    if (label === 'Place Your Bid' && (await button(page, 'Pass').isVisible())) await page.keyboard.press('Shift+Tab');
    await pressEnter(page);
    if (await page.getByRole('radiogroup', { name: 'Trump' }).isVisible()) await page.keyboard.press('ArrowRight');
    if (await page.getByRole('radiogroup').first().isVisible()) await pressEnter(page);
    return true;
  });
  await expect(button(page, 'Rematch')).toBeFocused();
});

test('a domino is dragged to another place in the hand, and is there after a reload', async ({ page }) => {
  await startSolo(page);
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
