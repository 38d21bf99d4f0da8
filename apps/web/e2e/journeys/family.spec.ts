import { FOR_SHOW } from '@42/room';
import { EAST_SWEEPS, NORTH_SWEEPS } from '../../../../packages/room/src/testing/deals.ts';
import { matchIsOver, toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { expect, test } from '../support/journey.ts';
import { act, button, dialog, handOf, playable, playToTheEnd, playUntil } from '../support/player.ts';
import { accept, createRoom, say, seat, tallyOn, watch } from '../support/rooms.ts';

test('four phones finish a match from the link, through a lost signal, and all ask for another', async ({
  newPhone,
  server,
  fastForward,
}) => {
  server.deal(NORTH_SWEEPS, EAST_SWEEPS);
  const pages = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const [host, ...guests] = pages;
  const link = await createRoom(host);
  for (const [index, page] of guests.entries()) await accept(page, link, ['Two', 'Three', '<b>Four</b>'][index]);
  await expect(seat(host, 'West')).toContainText('<b>Four</b>');
  await button(host, 'Start Game').click();

  // The host is made to bid, and leads to the second trick.
  await playUntil(pages, async () => (await handOf(host)).length === 6 && (await playable(host).count()) > 0);
  for (const page of pages) await expect.poll(() => handOf(page)).toHaveLength(6);
  const beforeOutage = await Promise.all(pages.map(handOf));
  await guests[0].context().setOffline(true);
  await expect(guests[0].getByText('Connection lost. Your seat is kept.')).toBeVisible();
  await guests[0].context().setOffline(false);
  await expect(guests[0].getByText('Reconnected').first()).toBeVisible();
  expect(await Promise.all(pages.map(handOf))).toEqual(beforeOutage);

  await playToTheEnd(pages);
  for (const page of pages) await button(page, 'Rematch').click();
  await expect(dialog(host, 'Match Complete!')).toBeHidden();
  await fastForward(host, matchIsOver);
  await expect
    .poll(() => tallyOn(host))
    .toEqual({ 'Abuela 🌻': '1 of 2', Two: '1 of 2', Three: '1 of 2', '<b>Four</b>': '1 of 2' });
});

test('the host arranges the table, partners whisper, and an onlooker sees no hand', async ({ newPhone }) => {
  const host = await newPhone();
  const partner = await newPhone();
  const rival = await newPhone();
  const onlooker = await newPhone();
  const link = await createRoom(host);
  await accept(partner, link, 'Partner');
  await seat(partner, 'South').getByRole('button', { name: 'Sit Here' }).click();
  await expect(seat(host, 'South')).toContainText('Partner');

  await rival.goto('/');
  await button(rival, 'Multiplayer Game').click();
  await rival.getByLabel('Your name').fill('Rival');
  await rival.getByLabel('Room code').fill(` ${link.toLowerCase()} `);
  await button(rival, 'Join Room').click();
  await expect(seat(rival, 'East')).toContainText('Rival');
  await button(host, 'Remove Rival').click();
  await button(host, 'Remove Them').click();
  await expect(rival.getByRole('heading', { name: 'You Were Removed' })).toBeVisible();
  await button(rival, 'Take a Seat').click();
  await host.getByLabel('Move Rival', { exact: true }).selectOption('west');
  await expect(seat(rival, 'West')).toContainText('Rival');
  await button(host, 'Start with 1 Bot').click();

  await host.locator('.game-screen').waitFor();
  await button(host, 'Chat').click();
  await button(host, 'Nice hand!').click();
  await host.getByLabel('Team only').check();
  await host.getByLabel('Message', { exact: true }).fill('<i>psst</i> ñ');
  await button(host, 'Send').click();
  await button(partner, 'Chat, 2 unread').click();
  await expect(partner.getByRole('log', { name: 'Messages' })).toContainText('(team only): <i>psst</i> ñ');
  await button(rival, 'Chat, 1 unread').click();
  await expect(rival.getByRole('log', { name: 'Messages' })).toHaveText(/Rival came in\.Abuela 🌻: Nice hand!$/);

  await watch(onlooker, link, 'Onlooker');
  await expect(onlooker.getByText('You are watching this table.')).toBeVisible();
  await expect(onlooker.locator('.cloth .domino[data-back]')).toHaveCount(28);

  await button(rival, 'Close').click();
  await act(rival, 'Leave');
  await button(rival, 'Leave Match').click();
  await expect(button(rival, 'Multiplayer Game')).toBeVisible();
  await expect(onlooker.locator('.cloth').getByText('Rival')).toHaveCount(0);
});

test('chat keeps its draft, its tick and its unread, shows the turn, and is not robbed by the end of the match', async ({
  startFrom,
  fastForward,
}) => {
  const [host, guest] = await startFrom({ people: ['Host', 'Guest'], rules: { marksToWin: 1 } });
  const message = guest.getByLabel('Message', { exact: true });
  const teamOnly = guest.getByLabel('Team only');
  await button(guest, 'Chat').click();
  await button(guest, 'Sorry!').dblclick();
  await teamOnly.check();
  await message.fill('lead');
  await host.getByRole('button', { name: /^Start with/ }).click();
  await button(guest, 'Your Turn: Back to the Table').click();
  await say(host, 'Ready?');
  await button(guest, 'Chat, 1 unread').waitFor();
  await guest.reload();
  await button(guest, 'Chat, 1 unread').click();
  await expect(teamOnly).toBeChecked();
  await expect(message).toHaveValue('lead');
  await expect(guest.getByRole('log', { name: 'Messages' }).getByText('Sorry!')).toHaveCount(1);
  await button(guest, 'Close').click();

  // The guest is typing when the match ends.
  await button(guest, 'Chat').click();
  await message.press('End');
  await fastForward(host, matchIsOver);
  await button(host, 'Rematch').click();
  await expect(host.getByText('Waiting for Guest to ask for another match.')).toBeVisible();
  await guest.keyboard.type(' a trump');
  await expect(message).toHaveValue('lead a trump');
  await button(guest, 'Close').click();
  await expect(dialog(guest, 'Match Complete!')).toContainText('Host would like a rematch.');

  await button(host, 'Start without Them').click();
  await button(host, 'Start Game').click();
  await expect(guest.getByText('You are watching this table.')).toBeVisible();
});

test.describe('at the usual pace', () => {
  test.use({ settings: { PACE: '1' } });

  test('a trick lies on every screen for its pause, and then its winner leads without pressing anything', async ({
    startFrom,
    server,
  }) => {
    const pages = await startFrom({ people: ['Ann', 'Bob', 'Cy', 'Dot'], deals: [NORTH_SWEEPS] }, (table) =>
      table.start().declare('Ann', 'sixes').playUntil(toPlay('Dot')),
    );
    const [ann, bob, , dot] = pages;
    const winningTile = (page) => page.locator('.cloth').getByText('Led, wins');
    await playable(dot).first().click();
    for (const page of pages) await expect(winningTile(page)).toBeVisible();

    server.clock.skip(FOR_SHOW.trick);
    for (const page of pages) await expect(winningTile(page)).toBeHidden();
    await playable(ann).first().click();
    await playable(bob).first().waitFor();
    expect((await Promise.all(pages.map(handOf))).map(({ length }) => length)).toEqual([5, 6, 6, 6]);
  });
});
