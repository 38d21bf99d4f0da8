import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { member } from '../../testing/member.ts';
import { A_WHILE, DAY, personOf, pushServer } from '../../testing/push-server.ts';
import { directed } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';

const { server, service, letTimePassUntil, isAllSent, delivered, call, family, close } = await pushServer();
afterAll(close);

const titlesAt = (device) => device.received.map(({ title }) => title);

/** Opens a page, at a table or not, and says whether it is on a screen. */
async function openPage(visitor, { isLooking, room }) {
  const socket = room ? await visitor.watch({ code: room }) : visitor.connect();
  const changes = [];
  await new Promise((resolve) => {
    const onData = ({ changed }) => (changed ? changes.push(changed) : resolve());
    socket.trpc.person.follow.subscribe({ isLooking, room }, { onData });
  });
  return { changes, close: socket.close, cutOff: socket.cutOff };
}

test('four people who are never there together play a whole hand, each called once for each turn', async () => {
  const { seats } = await family();
  const { code } = seats[0];
  const roomNow = () => server.services.rooms.read(code);
  const received = () => seats.flatMap(({ device }) => device.received);
  const isOver = async () => (await roomNow()).publicView.results.length > 0;
  let moves = 0;

  for (; !(await isOver()); moves++) {
    await letTimePassUntil(() => received().length > moves);
    if (moves === 10) await server.restart();
    const called = seats.find((seat) => seat.device.received.length > (seat.answered ?? 0));
    called.answered = called.device.received.length;
    const room = await called.read();
    const present = (await roomNow()).players.filter(({ presence }) => presence === 'present');
    expect([room.gameState.currentPlayer, ...present.map(({ id }) => id)]).toEqual([called.playerId, called.playerId]);
    expect((await called.call(...called.due(room))).status).toBe(200);
    await letTimePassUntil(
      async () => (await isOver()) || (await roomNow()).players.every(({ presence }) => presence !== 'present'),
    );
  }

  expect(moves).toBeGreaterThanOrEqual(9);
  expect(seats.reduce((sum, { answered }) => sum + answered, 0)).toBe(moves);
  expect(new Set(seats[0].device.received.map(JSON.stringify))).toEqual(
    new Set([
      JSON.stringify({
        title: 'Your turn',
        body: 'At your table with East, South and West.',
        url: `/game/${code}`,
        tag: `turn ${code}`,
      }),
    ]),
  );
});

test('nothing goes to someone who is watching the table, until they put it away', async () => {
  const { mover, other } = await family();
  const page = await openPage(mover, { isLooking: true, room: mover.code });
  await other.trpc('push.nudge', { code: other.code });
  await letTimePassUntil(
    async () =>
      (await server.services.rooms.read(mover.code)).players.filter(({ presence }) => presence === 'present').length ===
      1,
  );
  await delivered();
  expect([mover.device.requests, page.changes.includes('calls')]).toEqual([0, true]);

  const hidden = await openPage(mover, { isLooking: false, room: mover.code });
  await page.close();
  await letTimePassUntil(() => mover.device.received.length > 0);
  expect(titlesAt(mover.device)).toEqual(['Your turn']);
  await hidden.close();
});

test('someone who is looking at another page is shown the call there', async () => {
  const { mover } = await family();
  const page = await openPage(mover, { isLooking: true });
  // Time is skipped only once, since a call that aged on its way to the page would no longer be shown.
  server.clock.skip(A_WHILE);
  while (!page.changes.includes('calls')) await sleep(10);
  expect(await mover.query('person.latestCall')).toMatchObject({ title: 'Your turn', path: `/game/${mover.code}` });
  await delivered();
  expect(mover.device.requests).toBe(0);
  await page.close();
});

test.each([
  ['cutOff', ['Test']],
  ['close', []],
])('a page that was looking ends by %s just after a call, and the pushes are %j', async (end, pushed) => {
  const guest = visitorAt(server.url);
  const device = await service.subscribe(guest);
  const page = await openPage(guest, { isLooking: true });
  await call(guest).then(delivered);
  await page[end]();
  await expect.poll(() => server.services.online.has(personOf(guest))).toBe(false);
  await letTimePassUntil(isAllSent);
  expect(titlesAt(device)).toEqual(pushed);
});

test('a turn that began just before the server stopped is called after it starts', async () => {
  const { mover } = await family();
  await server.restart();
  await letTimePassUntil(() => mover.device.received.length > 0);
  expect(titlesAt(mover.device)).toEqual(['Your turn']);
});

test('a turn that has been taken is not called late', async () => {
  const { mover } = await family();
  mover.device.answers.push([429, { 'retry-after': '3600' }]);
  await letTimePassUntil(() => mover.device.requests > 0);
  await mover.call('bid');
  await letTimePassUntil(isAllSent);
  expect([mover.device.requests, mover.device.received]).toEqual([1, []]);
});

test('a nudge comes once a day, from a player, and says when it cannot reach anyone', async () => {
  const { seats, mover, other } = await family();
  const nudge = async (seat) => (await seat.trpc('push.nudge', { code: mover.code })).body.code;
  const third = seats.find((seat) => seat !== mover && seat !== other);
  const stranger = visitorAt(server.url);
  const answers = [await nudge(stranger), await nudge(mover), await nudge(other), await nudge(third)];
  expect(answers).toEqual(['not-your-seat', 'wrong-phase', undefined, 'too-soon']);
  await delivered();
  server.clock.skip(DAY);
  expect(await nudge(third)).toBeUndefined();
  await delivered();
  expect(titlesAt(mover.device).filter((title) => title.startsWith('A nudge from '))).toHaveLength(2);
  await mover.send('DELETE', '/api/user/push');
  expect(await nudge(other)).toBe('no-notifications');
});

test('a knock calls the player whom it names, and the host', async () => {
  const { seats } = await family();
  await visitorAt(server.url).trpc('room.knock', { code: seats[0].code, playerId: seats[2].playerId });
  const knocks = () =>
    seats.map(({ device }) => device.received.filter(({ body }) => body.endsWith('they are South.')).length);
  await letTimePassUntil(() => knocks()[0] && knocks()[2]);
  expect(knocks()).toEqual([1, 0, 1, 0]);
});

test("a knock in the host's name calls the others, who can let the host in", async () => {
  const { seats } = await family();
  await visitorAt(server.url).trpc('room.knock', { code: seats[0].code, playerId: seats[0].playerId });
  const knocks = () =>
    seats.map(({ device }) => titlesAt(device).filter((title) => title.startsWith('A knock')).length);
  await letTimePassUntil(() => knocks().every(Boolean));
  expect(knocks()).toEqual([1, 1, 1, 1]);
});

test("a friend's invitation is sent, and not again at once", async () => {
  const ann = await member(server, 'Ann');
  const bob = await member(server, 'Bob');
  const device = await service.subscribe(bob);
  await ann.trpc('friend.add', { id: bob.id });
  await bob.trpc('friend.add', { id: ann.id });
  const { roomCode: code } = (await ann.post('/api/games', { hostName: 'Ann', gameMode: 'multiplayer' })).body.room;
  for (const _ of [1, 2]) await ann.trpc('friend.invite', { id: bob.id, code }).then(delivered);
  expect(device.received).toMatchObject([{ body: 'Ann invites you to a table.', url: `/game/${code}` }]);
});

test.each([
  ['hall', ({ table }, code) => ({ title: `Go to table ${table}`, url: `/tournaments/${code}` })],
  ['online', ({ roomCode }) => ({ title: 'Your table is ready', url: `/game/${roomCode}` })],
])("a tournament's draw calls its players once, with the venue %s", async (venue, expected) => {
  const tournament = await directed(server.url, { venue, bracket: { lives: 1 } });
  await tournament.addTeams(2);
  const devices = await Promise.all(
    Object.values(await tournament.claimAll())
      .flat()
      .map(service.subscribe),
  );
  const [match] = (await tournament.advance()).matches;
  await tournament.director.trpc('tournament.inviteHelper', { code: tournament.code });
  await delivered();
  expect(devices.map(({ received }) => received)).toMatchObject(Array(4).fill([expected(match, tournament.code)]));
});
