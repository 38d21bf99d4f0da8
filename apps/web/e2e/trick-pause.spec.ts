import { expect, test } from './support/fixtures.ts';
import { button, handOf, playable, playUntil } from './support/player.ts';
import { accept, createRoom } from './support/rooms.ts';

test.use({ settings: { PACE: '1' } });

test('a trick lies on every screen for its pause, and then its winner leads without pressing anything', async ({
  newPhone,
}) => {
  const pages = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const [host, ...guests] = pages;
  for (const page of pages) await page.clock.install();
  const link = await createRoom(host);
  for (const [index, page] of guests.entries()) await accept(page, link, `Guest ${index}`);
  await button(host, 'Start Game').click();
  const sizes = async () => (await Promise.all(pages.map(handOf))).map(({ length }) => length).sort();
  const winningTile = (page) => page.locator('.cloth').getByText(/^(Led, wins|Wins)$/);
  async function onTurn() {
    const find = async () => (await Promise.all(pages.map((page) => playable(page).count()))).findIndex(Boolean);
    await expect.poll(find).not.toBe(-1);
    return pages[await find()];
  }

  await playUntil(pages, async () => String(await sizes()) === '6,6,6,7');
  const last = await onTurn();
  const others = pages.filter((page) => page !== last);
  // Their clocks stand still, so that the pause lasts for as long as the test looks at it.
  for (const page of others) await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await playable(last).first().click();
  for (const page of others) await expect(winningTile(page)).toBeVisible();
  for (const page of others) await expect(playable(page)).toHaveCount(0);

  for (const page of others) await page.clock.resume();
  for (const page of pages) await expect(winningTile(page)).toBeHidden();
  const leader = await onTurn();
  await playable(leader).first().click();
  await expect.poll(async () => (await onTurn()) !== leader).toBe(true);
  expect(await sizes()).toEqual([5, 6, 6, 6]);
});
