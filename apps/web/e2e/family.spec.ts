import { expect, test } from './support/fixtures.ts';
import { act, button, dialog, handOf, playable, playToTheEnd, playUntil } from './support/player.ts';
import { accept, createRoom, seat, tallyOn, watch } from './support/rooms.ts';

test('four phones finish a match from the link, through a lost signal, and all ask for another', async ({
  newPhone,
}) => {
  const pages = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const [host, ...guests] = pages;
  const link = await createRoom(host);
  for (const [index, page] of guests.entries()) await accept(page, link, ['Two', 'Three', '<b>Four</b>'][index]);
  await expect(seat(host, 'West')).toContainText('<b>Four</b>');
  await button(host, 'Start Game').click();
  const hands = () => Promise.all(pages.map(handOf));
  const holding = (most) => async () => {
    const sizes = (await hands()).map(({ length }) => length);
    return Math.min(...sizes) > 0 && Math.min(...sizes) <= most;
  };
  const settled = async () => {
    await expect
      .poll(async () => (await Promise.all(pages.map((page) => playable(page).count()))).some(Boolean))
      .toBe(true);
    return hands();
  };

  await playUntil(pages, holding(6));
  const beforeOutage = await settled();
  await guests[0].context().setOffline(true);
  await expect(guests[0].getByText('Connection lost. Your seat is kept.')).toBeVisible();
  await guests[0].context().setOffline(false);
  await expect(guests[0].getByText('Reconnected').first()).toBeVisible();
  expect(await settled()).toEqual(beforeOutage);

  await playToTheEnd(pages);
  for (const page of pages) await button(page, 'Rematch').click();
  await expect(dialog(host, 'Match Complete!')).toBeHidden();
  await playToTheEnd(pages);
  expect(Object.values(await tallyOn(host))).toEqual(Array(4).fill(expect.stringMatching(/^[012] of 2$/)));
});

test('the share sheet is given the link, and a take-back needs the other player to allow it', async ({ newPhone }) => {
  const [host, guest] = [await newPhone(), await newPhone()];
  // A browser without a screen has no sheet of its own.
  await host.addInitScript(() => {
    navigator.share = async ({ url }) => sessionStorage.setItem('shared', url);
  });
  await createRoom(host);
  await host.getByRole('heading', { name: 'Waiting for Players' }).waitFor();
  await button(host, 'Share').click();
  await accept(guest, await host.evaluate(() => sessionStorage.getItem('shared')), 'Guest');
  await host.getByRole('button', { name: /^Start with/ }).click();
  await playUntil([host, guest], async () => (await playable(host).count()) > 0);
  const hand = await handOf(host);
  await playable(host).first().click();

  for (const [answer, news, size] of [
    ['Refuse', 'No take-back: the move stands.', hand.length - 1],
    ['Allow', 'The move is taken back.', hand.length],
  ]) {
    await act(host, 'Take back your last move');
    await expect(host.getByText('Waiting for Guest to allow the take-back.')).toBeVisible();
    await button(guest, answer).click();
    await expect(host.getByText(news).first()).toBeVisible();
    await expect.poll(() => handOf(host)).toHaveLength(size);
  }
  expect(await handOf(host)).toEqual(hand);
});

test('the host arranges the table, partners whisper, and an onlooker sees no hand', async ({ newPhone }) => {
  const [host, partner, rival, onlooker] = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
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
  await expect(rival.getByRole('heading', { name: 'Access Denied' })).toBeVisible();
  await button(rival, 'Take a Seat').click();
  await host.getByLabel('Move Rival', { exact: true }).selectOption('west');
  await expect(seat(rival, 'West')).toContainText('Rival');
  await button(host, 'Start with 1 More Bot').click();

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
