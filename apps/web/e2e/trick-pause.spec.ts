import { expect, test } from './support/fixtures.ts';
import { button, handOf, playable, playUntil } from './support/player.ts';
import { accept, createRoom } from './support/rooms.ts';

test.use({ settings: { PACE: '1' } });

test('a trick lies on every screen for its pause, and then its winner leads without pressing anything', async ({
  newPhone,
}) => {
  const pages = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const [host, ...guests] = pages;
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
  // Each screen is watched from before the trick ends, so that no look comes too late.
  const seen = pages.map((page) => winningTile(page).waitFor());
  await playable(last).first().click();
  await Promise.all(seen);

  for (const page of pages) await expect(winningTile(page)).toBeHidden();
  const leader = await onTurn();
  await playable(leader).first().click();
  await expect.poll(async () => (await onTurn()) !== leader).toBe(true);
  expect(await sizes()).toEqual([5, 6, 6, 6]);
});
