import { FOR_SHOW } from '@42/room';
import { NORTH_SWEEPS } from '../../../../packages/room/src/testing/deals.ts';
import { matchIsOver, toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { results } from '../../../server/src/core/results/schema.ts';
import { codeIn, expect, test } from '../support/journey.ts';
import { act, button, dialog, handOf, playable } from '../support/player.ts';

const MINUTE = 60_000;
const NAMES = ['Ann', 'Bob', 'Cy', 'Dot'];

const winningTile = (page) => page.locator('.cloth').getByText('Led, wins');

// At the usual pace, so that a trick lies until the server's clock is moved on.
test.use({ settings: { PACE: '1' } });

test('four stop in mid-trick, come back one by one the next day, and finish with no move made by a bot', async ({
  startFrom,
  server,
  fastForward,
}) => {
  const staging = { people: NAMES, rules: { marksToWin: 1 }, deals: [NORTH_SWEEPS] };
  const pages = await startFrom(staging, (table) => table.start().declare('Ann', 'sixes').playUntil(toPlay('Cy', 6)));
  const [ann, bob, cy, dot] = pages;
  const code = codeIn(ann);

  await act(ann, 'Stop for Now');
  await button(dialog(ann, 'Stop for now?'), 'Stop for Now').click();
  await button(ann, 'Multiplayer Game').waitFor();
  for (const page of pages) await page.goto('about:blank');
  await server.stop();
  server.clock.skip(24 * 60 * MINUTE);
  await server.restart();

  async function comeBack(page) {
    await page.goto('/');
    await page.locator(`a[href="/game/${code}"]`).first().click();
    await page.locator('.game-screen').waitFor();
  }

  await comeBack(ann);
  await expect(ann.getByText('The table waits for Cy.')).toBeVisible();
  server.clock.skip(4 * MINUTE);
  await comeBack(cy);
  await playable(cy).first().click();
  await expect(ann.getByText('The table waits for Dot.')).toBeVisible();
  server.clock.skip(3 * MINUTE);
  await comeBack(dot);
  await playable(dot).first().click();
  await winningTile(ann).waitFor();
  server.clock.skip(FOR_SHOW.trick);
  await playable(ann).first().click();
  await expect(ann.getByText('The table waits for Bob.')).toBeVisible();
  server.clock.skip(3 * MINUTE);
  await comeBack(bob);
  await button(bob, 'Show Me').click();
  await expect(dialog(bob, 'While You Were Away')).toContainText('Trick 2:Ann');
  await button(bob, 'Back to the Table').click();

  await test.step('a trick lies on every screen for its pause, and then its winner leads with nothing to press', async () => {
    for (const page of [bob, cy, dot]) await playable(page).first().click();
    for (const page of pages) await expect(winningTile(page)).toBeVisible();
    server.clock.skip(FOR_SHOW.trick);
    for (const page of pages) await expect(winningTile(page)).toBeHidden();
    await playable(ann).first().click();
    await playable(bob).first().waitFor();
    expect((await Promise.all(pages.map(handOf))).map(({ length }) => length)).toEqual([3, 4, 4, 4]);
  });

  await fastForward(ann, matchIsOver);
  for (const page of pages)
    await expect(dialog(page, 'Match Complete!')).toContainText('Keep this match in your statistics');
  const { db, roomLog } = server.services;
  const events = (await roomLog.readAfter(code, 0)).flatMap((entry) => entry.events);
  expect(events.filter(({ byBot }) => byBot)).toEqual([]);
  const [{ seats }] = (await db.select().from(results)).filter(({ kind }) => kind === 'match');
  const counted = Object.values(seats).filter(({ whyNotCounted }) => whyNotCounted === null);
  expect(counted.map(({ name }) => name).sort()).toEqual(NAMES);
});
