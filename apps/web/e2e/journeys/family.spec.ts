import { EAST_SWEEPS, NORTH_SWEEPS } from '../../../../packages/room/src/testing/deals.ts';
import { matchIsOver, toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { cutOwnLink } from '../../../server/src/features/operator/returning.ts';
import { expect, test } from '../support/journey.ts';
import { button, dialog, handOf, playable, playToTheEnd, playUntil, shownHand } from '../support/player.ts';
import { accept, createRoom, seat, tallyOn } from '../support/rooms.ts';

test('four phones finish a match from the link, through a lost signal, and another through a change of address', async ({
  page: computer,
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

  await test.step('under a new address, the person at the computer lets a relative back into her seat', async () => {
    const [relative] = guests;
    await fastForward(host, toPlay('Two'));
    const hand = await shownHand(relative);
    await computer.goto(server.url.replace('127.0.0.1', 'localhost') + (await cutOwnLink(server.services)));
    await button(computer, 'Play on This Device').click();
    await button(computer, 'Make a Link for Two').click();
    await relative.goto(await computer.getByText('/return#').innerText());
    await button(relative, 'Play on This Device').click();
    await relative.getByRole('link', { name: /With Abuela/ }).click();
    await expect.poll(() => handOf(relative)).toEqual(hand);
  });

  await fastForward(host, matchIsOver);
  await expect
    .poll(() => tallyOn(host))
    .toEqual({ 'Abuela 🌻': '1 of 2', Two: '1 of 2', Three: '1 of 2', '<b>Four</b>': '1 of 2' });
});
