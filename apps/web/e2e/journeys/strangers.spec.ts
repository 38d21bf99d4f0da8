import { PATIENCE } from '@42/room';
import { NORTH_SWEEPS } from '../../../../packages/room/src/testing/deals.ts';
import { matchIsOver } from '../../../../packages/room/src/testing/playing.ts';
import { openProfile, register } from '../support/accounts.ts';
import { expect, test } from '../support/journey.ts';
import { button, dialog, link, playable, playUntil } from '../support/player.ts';
import { accept, createRoom, say } from '../support/rooms.ts';

async function signedIn(newPhone, name) {
  const page = await newPhone();
  await page.goto('/');
  await register(page, name);
  return page;
}

test('four strangers press Play Now, finish a match, see their ratings move, and add each other', async ({
  newPhone,
  server,
  fastForward,
}) => {
  const names = ['Ann', 'Bob', 'Cy', 'Wilhelmina Magdalena'];
  const pages = [];
  for (const name of names) pages.push(await signedIn(newPhone, name));
  // With these deals, north and south win every hand.
  server.deal(...Array(7).fill(NORTH_SWEEPS));
  await Promise.all(pages.map((page) => button(page, 'Play Now').click()));
  for (const page of pages) await expect(page.getByRole('heading', { level: 1 })).toContainText('Rated');
  expect(new Set(pages.map((page) => page.url())).size).toBe(1);
  await fastForward(pages[0], matchIsOver);

  const changes = [];
  for (const page of pages) changes.push(await page.getByText('Your rating:').innerText());
  expect(changes.map((text) => /\d{4}\? ([+−])\d+/.exec(text)[1]).sort()).toEqual(['+', '+', '−', '−']);
  for (const [index, page] of pages.entries()) {
    for (const [other, name] of names.entries()) {
      if (other !== index) await button(page, `${other < index ? 'Accept' : 'Add'} Friend: ${name}`).click();
    }
  }
  for (const page of pages) await expect(page.getByText('Friend', { exact: true })).toHaveCount(3);

  const [ann, bob] = pages;
  for (const page of [ann, bob]) await button(page, 'Return to Lobby').click();
  await expect(ann.getByRole('region', { name: 'Top Ratings' }).getByRole('link')).toHaveCount(4);
  await openProfile(bob, 'Bob');
  await expect(bob.getByRole('img', { name: /^From 1500 to \d+ in 1 match/ })).toBeVisible();
  await button(bob, 'Close').click();
  await button(ann, 'Ann').click();
  await ann.getByRole('menuitem', { name: 'Friends' }).click();
  // Who pressed first decided the seats.
  const won = Number(changes[0].includes('+'));
  await expect(ann.getByText(`As partners you won ${won} of 1`)).toHaveCount(1);
  await expect(ann.getByText(`As opponents you won ${won} of 1`)).toHaveCount(2);
  await link(ann, names[3]).first().click();
  await expect(ann.getByText(/against/)).toBeVisible();
  await ann.goBack();
  await button(ann, 'Invite Bob').click();
  await button(bob, 'Go to the Table').click();
  await button(bob, 'Take a Seat').click();
  await expect(ann.getByRole('group', { name: 'East', exact: true })).toContainText('Bob');
});

test('on an empty site, Play Now and the open tables still find a game, and a pest is kept out', async ({
  newPhone,
  server,
}) => {
  const tablesOf = async (page) => (await (await page.request.get('/api/user/tables')).json()).tables;

  await test.step('two presses get one game, once the wait for company is over', async () => {
    const page = await newPhone();
    await page.goto('/');
    await button(page, 'Play Now').click();
    await page.getByLabel('Your name').fill('Eager');
    await button(page, 'Find a Table').dblclick();
    await expect(page.getByRole('timer')).toContainText('Bots take the empty seats in');
    server.clock.skip(PATIENCE.company);
    await playUntil([page], async () => (await playable(page).count()) > 0);
    expect(await tablesOf(page)).toHaveLength(1);
  });

  await test.step('a phone that is too slow to take its seat is offered another', async () => {
    const page = await newPhone();
    const { room } = await (await page.request.post('/api/play-now', { data: { playerName: 'Slow' } })).json();
    server.clock.skip(PATIENCE.noShow);
    await expect.poll(() => tablesOf(page)).toEqual([]);
    await page.goto(`/game/${room.roomCode}`);
    await page.getByText('This table has closed').waitFor();
    await button(page, 'Play Now').click();
    await page.getByLabel('Your name').fill('Slow');
    await button(page, 'Find a Table').click();
    await button(page, 'Start with Bots').click();
    await page.locator('.game-screen').waitFor();
  });

  await test.step('a pair look together, and skip the wait', async () => {
    const ann = await newPhone();
    const bob = await newPhone();
    await accept(bob, await createRoom(ann, 'Ann'), 'Bob');
    await ann.getByRole('button', { name: 'Play Now as a Pair' }).click();
    await expect(ann.getByRole('list', { name: 'Seats' })).toHaveText(/Ann You.*Empty.*Bob.*Empty/);
    await button(bob, 'Start with Bots').click();
    await ann.locator('.game-screen').waitFor();
  });

  await test.step('a table is listed and found, and its pest is muted, reported and blocked', async () => {
    const host = await newPhone();
    const pest = await signedIn(newPhone, 'Pest');
    await link(pest, 'Open Tables').click();
    await expect(pest.getByText('No table is listed just now.')).toBeVisible();
    await createRoom(host, 'Wilhelmina Magdalena');
    await host.getByLabel('List this table').click();
    await expect(pest.getByText('Straight 42, to 1 mark.')).toBeVisible();
    await button(pest, 'Sit').click();
    await say(pest, 'You are slow');
    await expect(button(host, 'Chat, 1 unread')).toBeVisible();

    await button(host, 'Mute, block or report Pest').click();
    await host.getByLabel('Mute', { exact: true }).check();
    await host.getByLabel('Block', { exact: true }).click();
    await expect(host.getByLabel('Block', { exact: true })).toBeChecked();
    await button(host, 'Report').click();
    await expect(dialog(host, 'Pest')).toContainText('Your report is sent.');
    await button(host, 'Close').click();
    await button(host, 'Chat').click();
    await expect(host.getByRole('log')).not.toContainText('You are slow');
    await expect(host.getByText('Among strangers a guest has only these phrases.')).toBeVisible();
    await expect(host.getByLabel('Message', { exact: true })).toHaveCount(0);
    await button(host, 'Close').click();
    await button(host, 'Remove Pest').click();
    await button(host, 'Remove Them').click();
    await pest.getByRole('heading', { name: 'You Were Removed' }).waitFor();
    await pest.goto('/tables');
    await button(pest, 'Sit').click();
    await expect(pest.getByText('would rather not play with you').first()).toBeVisible();
    await host.goto('/friends');
    await button(host, 'Unblock Pest').click();
    await expect(host.getByRole('heading', { name: 'Blocked' })).toHaveCount(0);
  });
});
