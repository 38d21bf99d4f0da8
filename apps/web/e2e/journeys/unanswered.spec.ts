import { toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { LONGEST_WAIT } from '../../src/ui/deadline.ts';
import { expect, test } from '../support/journey.ts';
import {
  button,
  dialog,
  handOf,
  playable,
  playUntil,
  shownHand,
  skippingPauses,
  startSolo,
  toast,
} from '../support/player.ts';

const neverAnswer = () => {};

test('a server that stops answering leads to an offline match, and neither match is lost', async ({
  page,
  fastForward,
}) => {
  await page.clock.install();
  let isDeaf = false;
  await page.routeWebSocket(/trpc/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => isDeaf || server.send(message));
  });
  await startSolo(page);
  await fastForward(page, toPlay('Player'));
  const hand = await shownHand(page);
  const table = page.url();

  await test.step('a domino that is never answered says so, and comes back', async () => {
    isDeaf = true;
    await page.route('**/trpc/room.act', neverAnswer);
    await playable(page).first().click();
    await page.getByText('Sending your move').waitFor();
    await page.clock.runFor(LONGEST_WAIT);
    await expect.poll(() => handOf(page)).toEqual(hand);
  });

  await button(page, 'Play Offline').click();
  await button(dialog(page, 'Play offline?'), 'Play Offline').click();
  await expect(toast(page)).toContainText('Offline match: unrated');
  await playUntil([page], async () => (await playable(page).count()) > 0, skippingPauses());
  const offlineHand = await handOf(page);

  await test.step('a Start Game that is never answered, or that fails, does not erase the offline match', async () => {
    for (const failure of [neverAnswer, (route) => route.abort()]) {
      await page.route('**/trpc/room.create', failure);
      await page.goto('/');
      await button(page, 'Single Player vs AI').click();
      await Promise.all([page.waitForRequest('**/trpc/room.create'), button(page, 'Start Game').click()]);
      if (failure === neverAnswer) await page.clock.fastForward(LONGEST_WAIT);
      await expect(dialog(page, 'Play offline?')).toContainText('A new one would erase it.');
      await button(page, 'Resume Offline Match').click();
      await expect.poll(() => handOf(page)).toEqual(offlineHand);
    }
  });

  isDeaf = false;
  await page.goto(table);
  await expect.poll(() => handOf(page)).toEqual(hand);
});
