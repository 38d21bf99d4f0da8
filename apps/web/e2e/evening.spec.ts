import { openProfile, register } from './support/accounts.ts';
import { expect, test } from './support/fixtures.ts';
import { act, button, dialog, handOf, playable, playToTheEnd, playUntil } from './support/player.ts';
import { accept, createRoom, say, seat, tallyOn, watch } from './support/rooms.ts';

const heading = (page, name) => page.getByRole('heading', { name });
const hasWon = async (page) =>
  (await dialog(page, 'Match Complete!').innerText()).includes('Your team wins the match!');

test('a family plays a whole evening from one link', async ({ newPhone, server }) => {
  const [abuela, oldPhone, cy, dot] = [await newPhone(), await newPhone(), await newPhone(), await newPhone()];
  const link = await createRoom(abuela, 'Abuela');
  for (const [page, name] of [
    [oldPhone, 'Ben'],
    [cy, 'Cy'],
    [dot, 'Dot'],
  ])
    await accept(page, link, name);
  await button(abuela, 'Start Game').click();
  const holds = (page, size) => async () => (await playable(page).count()) > 0 && (await handOf(page)).length === size;

  await playUntil([abuela, oldPhone, cy, dot], holds(oldPhone, 6));
  const ben = await newPhone();
  await test.step('Ben changes device in the middle of the hand', async () => {
    const hand = await handOf(oldPhone);
    await act(oldPhone, 'People');
    await button(oldPhone, 'Change Device').click();
    await ben.goto(await oldPhone.locator('[data-seat-link]').innerText());
    await button(ben, 'Play on This Device').click();
    await expect.poll(() => handOf(ben)).toEqual(hand);
    expect(ben.url()).toBe(link);
    await oldPhone.close();
  });

  const players = [abuela, ben, cy, dot];
  await playUntil(players, holds(cy, 4));
  await test.step('Cy loses the cookie, and knocks', async () => {
    const hand = await handOf(cy);
    await cy.context().clearCookies();
    await cy.reload();
    await button(cy, 'I am Cy').click();
    await expect(cy.getByText('Waiting for Abuela to let you in as Cy.')).toBeVisible();
    expect(await handOf(cy)).toEqual([]);
    await button(abuela, 'Let In').click();
    await expect.poll(() => handOf(cy)).toEqual(hand);
  });

  const eva = await newPhone();
  await test.step('Eva watches and chats', async () => {
    await watch(eva, link, 'Eva');
    await say(eva, 'I have the next one');
    await button(dot, 'Chat, 1 unread').click();
    await expect(dot.getByRole('log', { name: 'Messages' })).toContainText(/Eva came in\..*Eva: I have the next one/);
    await button(dot, 'Close').click();
  });

  await playToTheEnd(players);
  const first = { north: await hasWon(abuela), east: await hasWon(ben) };
  await test.step('Dot signs up, has the match, and goes home', async () => {
    await register(dot, 'Dorothy');
    await expect(dialog(dot, 'Match Complete!')).toContainText('+25 coins: daily bonus');
    await button(dot, 'Seats & Rules').click();
    await act(dot, 'Leave');
    await openProfile(dot, 'Dorothy');
    await expect(dot.getByRole('region', { name: 'Multiplayer' })).toContainText(
      `Games Played1Games Won${Number(first.east)}`,
    );
  });

  await test.step('Eva sits down, and Ben becomes Abuela’s partner', async () => {
    for (const page of [abuela, eva]) await button(page, 'Seats & Rules').click();
    await button(seat(eva, 'West'), 'Sit Here').click();
    await abuela.getByLabel('Move Ben', { exact: true }).selectOption('south');
    await expect(seat(eva, 'East')).toContainText('Cy');
    for (const page of [ben, cy]) await button(page, 'Rematch').click();
    await expect(ben.getByText('Waiting for Abuela to ask for another match.')).toBeVisible();
    await button(abuela, 'Start Game').click();
  });

  const second = [abuela, cy, ben, eva];
  await playUntil(second, holds(eva, 5));
  await test.step('the server is killed', async () => {
    const hands = await Promise.all(second.map(handOf));
    await server.kill('SIGKILL');
    for (const page of second) await expect(page.getByText('Connection lost. Your seat is kept.')).toBeVisible();
    await server.start();
    for (const page of second) await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    for (const page of second) await expect(page.getByText('Connection lost. Your seat is kept.')).toBeHidden();
    expect(await Promise.all(second.map(handOf))).toEqual(hands);
  });

  await playToTheEnd(second);
  const abuelaWon = await hasWon(abuela);
  const tally = {
    Abuela: `${first.north + abuelaWon} of 2`,
    Ben: `${first.east + abuelaWon} of 2`,
    Cy: `${first.north + !abuelaWon} of 2`,
    Dot: `${Number(first.east)} of 1`,
    Eva: `${Number(!abuelaWon)} of 1`,
  };
  expect([first.north === first.east, await hasWon(ben), await hasWon(eva)]).toEqual([false, abuelaWon, !abuelaWon]);
  for (const page of second) await expect.poll(() => tallyOn(page)).toEqual(tally);

  await test.step('the table is there the next evening', async () => {
    await button(cy, 'Return to Lobby').click();
    await cy.getByRole('link', { name: /With Abuela, Ben and Eva Between matches/ }).click();
    await expect(heading(cy, 'Between Matches')).toBeVisible();
    await expect(seat(cy, 'East')).toContainText('you');
    expect(await tallyOn(cy)).toEqual(tally);
  });
});
