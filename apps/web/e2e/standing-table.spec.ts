import { expect, test } from './support/fixtures.ts';
import { act, button, choose, dialog, handOf, playable, playToTheEnd, playUntil, startSolo } from './support/player.ts';
import { accept, createRoom, openRoom, say, seat } from './support/rooms.ts';

async function twoAtATable(newPhone, marks) {
  const [host, guest] = [await newPhone(), await newPhone()];
  const link = await createRoom(host, 'Host', marks);
  await accept(guest, link, 'Guest');
  return { host, guest, link, start: () => host.getByRole('button', { name: /^Start with/ }).click() };
}

test('a host who waits on Room Created sees people come, and stays the host', async ({ newPhone }) => {
  const [host, guest] = [await newPhone(), await newPhone()];
  await accept(guest, await openRoom(host, 'Host'), 'Guest');
  await expect(host.getByText('Here so far: you and Guest.')).toBeVisible();
  // Longer than a caller with no socket counts as present.
  await guest.waitForTimeout(7000);
  await expect(seat(guest, 'North').getByText('North · host', { exact: true })).toBeVisible();
});

test('a link outlives its lone host, a name is one seat, and a code is taken as people paste and mend it', async ({
  newPhone,
}) => {
  const [host, dan, other] = [await newPhone(), await newPhone(), await newPhone()];
  const link = await createRoom(host);
  const code = link.slice(-6);
  await act(host, 'Leave');
  await button(host, 'Multiplayer Game').waitFor();

  await dan.goto('/');
  const field = dan.getByLabel('Room code');
  for (const name of ['dan', 'Dan B']) {
    await button(dan, 'Multiplayer Game').click();
    await dan.getByLabel('Your name').fill(name);
    await field.fill(`code: ${code.slice(0, 2)}${code[2] === 'C' ? 'D' : 'C'}${code.slice(3)}`);
    for (const key of ['Home', 'ArrowRight', 'Delete', 'Delete', ...code.slice(1, 3).toLowerCase()])
      await field.press(key);
    await expect(field).toHaveValue(code);
    await button(dan, 'Join Room').click();
    await expect(seat(dan, 'North')).toContainText(name);
    await expect(dan.getByRole('heading', { name: 'Waiting for Players 1/4' })).toBeVisible();
    await dan.goBack();
  }

  await other.goto(link);
  await other.getByLabel('Your name').fill('DAN b');
  await button(other, 'Take a Seat').click();
  await expect(other.getByRole('alert')).toContainText('Dan B is at this table already');
});

test("a late relative who types the code takes a bot's seat for the next hand, and the table is told", async ({
  newPhone,
}) => {
  const { host, guest, link, start } = await twoAtATable(newPhone, /^3/);
  await start();
  await playUntil([host, guest], async () => (await playable(host).count()) > 0);
  const late = await newPhone();
  await late.goto('/');
  await button(late, 'Multiplayer Game').click();
  await late.getByLabel('Your name').fill('Late');
  await late.getByLabel('Room code').fill(link.slice(-6));
  await button(late, 'Join Room').click();
  await late.getByRole('button', { name: /Your partner is Host/ }).click();
  await expect(late.getByText('You sit down when this hand is over.')).toBeVisible();
  await playUntil([host, guest], async () => (await handOf(late)).length === 7);
  await expect(host.locator('.seat[data-seat=south]')).toContainText('Late');
  await playUntil([host, guest, late], () => dialog(host, /(Hand|Match) Complete!/).isVisible());
  await expect(dialog(host, /Complete!/)).toContainText('does not count for statistics or coins: a seat changed hands');
});

test('chat keeps its draft, its tick and its unread, shows the turn, and is not robbed by the end of the match', async ({
  newPhone,
}) => {
  const { host, guest, start } = await twoAtATable(newPhone);
  const [message, teamOnly] = [guest.getByLabel('Message', { exact: true }), guest.getByLabel('Team only')];
  await button(guest, 'Chat').click();
  await button(guest, 'Sorry!').dblclick();
  await teamOnly.check();
  await message.fill('lead');
  await start();
  await button(guest, 'Your Turn: Back to the Table').click();
  await say(host, 'Ready?');
  await button(guest, 'Chat, 1 unread').waitFor();
  await guest.reload();
  await button(guest, 'Chat, 1 unread').click();
  await expect(teamOnly).toBeChecked();
  await expect(message).toHaveValue('lead');
  await expect(guest.getByRole('log', { name: 'Messages' }).getByText('Sorry!')).toHaveCount(1);
  await button(guest, 'Close').click();

  // The guest's other tab makes the moves, so that this one is typing when the match ends.
  const playing = await guest.context().newPage();
  await playing.goto(guest.url());
  await button(guest, 'Chat').click();
  await message.press('End');
  await playToTheEnd([host, playing]);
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

test('the host changes the rules and sets a clock, which makes a move for whoever lets it run out', async ({
  newPhone,
}) => {
  const { host, guest, start } = await twoAtATable(newPhone);
  await button(host, 'Change Rules').click();
  await choose(host, 'Marks to win', /^5/);
  await button(host, 'Save Rules').click();
  await expect(guest.getByText('First to 5 marks')).toBeVisible();
  await button(guest, 'Change Name').click();
  await guest.getByLabel('Your name').fill('Slowpoke');
  await button(guest, 'Save Name').click();
  await host.getByRole('radio', { name: '15 s' }).click();
  await expect(guest.getByRole('radio', { name: '15 s' })).toBeChecked();
  await start();
  await expect(guest.getByText(/Your clock: \d+ s/)).toBeVisible();
  await expect(host.getByText(/Slowpoke's clock: \d+ s/)).toBeVisible();
  await expect(button(host, 'Place Your Bid')).toBeVisible();
});

test('with no clock, the others let a bot play for someone who has walked away, who then comes back', async ({
  newPhone,
}) => {
  const { host, guest, start } = await twoAtATable(newPhone);
  await start();
  await button(host, 'Let a Bot Play').click({ timeout: 60_000 });
  await playUntil([host], async () => (await playable(host).count()) > 0);
  await button(guest, 'I Am Back').click();
  await playUntil([host], async () => (await playable(guest).count()) > 0);
});

test('a page that is older than its server reloads itself between hands, and only once', async ({ page }) => {
  let loads = 0;
  page.on('load', () => loads++);
  await page.routeWebSocket('**/trpc', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(loads > 1 ? text.replace(/"version":"[^"]+"/, '"version":"0.9.0"') : text));
  });
  await startSolo(page, () => choose(page, 'Marks to win', /^1/));
  await playUntil([page], async () => (await playable(page).count()) > 0);
  await page.reload();
  await playToTheEnd([page]);
  expect(loads).toBe(2);
  await Promise.all([page.waitForEvent('load'), button(page, 'Seats & Rules').click()]);
  await button(page, 'Start Game').click();
  await playUntil([page], async () => (await playable(page).count()) > 0);
  expect(loads).toBe(3);
});
