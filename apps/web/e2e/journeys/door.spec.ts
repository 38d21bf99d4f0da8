import { expect, test } from '../support/journey.ts';
import { act, button } from '../support/player.ts';
import { accept, createRoom, openRoom, say, seat, watch } from '../support/rooms.ts';

const messages = (page) => page.getByRole('log', { name: 'Messages' });

test('people come to a table by link and by code, the host arranges it, and an onlooker sees no hand', async ({
  newPhone,
  server,
}) => {
  const messenger = await newPhone();
  const host = await newPhone();
  const partner = await newPhone();
  const rival = await newPhone();
  const link = await openRoom(messenger, 'Abuela 🌻');

  await test.step('a host who waits on Room Created sees people come, and stays the host', async () => {
    await accept(partner, link, 'Partner');
    await expect(messenger.getByText('Here so far: you and Partner.')).toBeVisible();
    // Longer than a caller with no socket counts as present. What the guest says is stored after whatever that changed.
    server.clock.skip(7000);
    await say(partner, 'Still there?');
    await expect(seat(partner, 'North').getByText('North · host', { exact: true })).toBeVisible();
  });

  await test.step("the host moves from a messenger's browser to another in two taps", async () => {
    await messenger.getByRole('link', { name: 'Enter Room' }).click();
    await host.goto(link);
    await button(host, 'I am Abuela 🌻').click();
    await button(messenger, 'Let In').click();
    await expect(host.getByRole('button', { name: /^Start with/ })).toBeVisible();
  });

  await test.step('people change seats, and one is removed and comes back', async () => {
    await button(seat(partner, 'South'), 'Sit Here').click();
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
  });

  await test.step('partners whisper', async () => {
    await host.getByRole('button', { name: /^Chat/ }).click();
    await button(host, 'Nice hand!').click();
    await host.getByLabel('Team only').check();
    await host.getByLabel('Message', { exact: true }).fill('<i>psst</i> ñ');
    await button(host, 'Send').click();
    await button(partner, 'Chat, 2 unread').click();
    await expect(messages(partner)).toContainText('(team only): <i>psst</i> ñ');
    // The rival has yet to read what was said before the match, and the whisper is not counted.
    await button(rival, 'Chat, 2 unread').click();
    await expect(messages(rival)).toHaveText(/Rival came in\.Abuela 🌻: Nice hand!$/);
    await button(rival, 'Close').click();
  });

  const onlooker = await newPhone();
  await test.step('an onlooker sees no hand, and sees a player leave', async () => {
    await watch(onlooker, link, 'Onlooker');
    await expect(onlooker.getByText('You are watching this table.')).toBeVisible();
    await expect(onlooker.locator('.cloth .domino[data-back]')).toHaveCount(28);
    await act(rival, 'Leave');
    await button(rival, 'Leave Match').click();
    await expect(button(rival, 'Multiplayer Game')).toBeVisible();
    await expect(onlooker.locator('.cloth').getByText('Rival')).toHaveCount(0);
  });

  await test.step('a link outlives its lone host, a code is taken as people mend it, and a name is one seat', async () => {
    const secondLink = await createRoom(partner);
    const code = secondLink.slice(-6);
    await act(partner, 'Leave');
    await button(partner, 'Leave Table').click();
    await button(partner, 'Multiplayer Game').waitFor();

    const field = rival.getByLabel('Room code');
    for (const name of ['dan', 'Dan B']) {
      await button(rival, 'Multiplayer Game').click();
      await rival.getByLabel('Your name').fill(name);
      await field.fill(`code: ${code.slice(0, 2)}${code[2] === 'C' ? 'D' : 'C'}${code.slice(3)}`);
      for (const key of ['Home', 'ArrowRight', 'Delete', 'Delete', ...code.slice(1, 3).toLowerCase()])
        await field.press(key);
      await expect(field).toHaveValue(code);
      await button(rival, 'Join Room').click();
      await expect(seat(rival, 'North')).toContainText(name);
      await expect(rival.getByRole('heading', { name: 'Waiting for Players 1/4' })).toBeVisible();
      await rival.goBack();
    }

    await onlooker.goto(secondLink);
    await onlooker.getByLabel('Your name').fill('DAN b');
    await button(onlooker, 'Take a Seat').click();
    await expect(onlooker.getByRole('alert')).toContainText('Dan B is at this table already');
  });
});
