import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isNotNull } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { restoreBackup } from '../../app/backups/backup.ts';
import { exportOf } from '../../app/backups/exports.ts';
import { callPeople } from '../../core/people/calls.ts';
import { calls } from '../../core/people/calls-schema.ts';
import { readSettings } from '../../platform/settings.ts';
import { digestOf } from '../../platform/tokens.ts';
import { member, signIn } from '../../testing/member.ts';
import { standInPushService } from '../../testing/push-service.ts';
import { fourPlayers, playUntil, turnIn } from '../../testing/rest-player.ts';
import { testClock } from '../../testing/test-clock.ts';
import { testServer } from '../../testing/test-server.ts';
import { directed } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';
import { isAtPushService } from './push-services.ts';
import { MAX_SUBSCRIPTIONS } from './subscriptions.ts';

const service = await standInPushService();
// The clock stands still, so that on a slow machine no call ages before the test says so.
const server = await testServer({ PUSH_HOSTS: service.host, LOG_LEVEL: 'error' }, { clock: testClock(Date.now()) });
afterAll(() => server.close().then(service.close));

const DAY = 24 * 60 * 60_000;

/** Long enough for someone who has stopped calling to count as away. */
const A_WHILE = 7000;

const personOf = (visitor) => visitor.id ?? digestOf(visitor.cookies.get('texas42_guest'));
const titlesAt = (device) => device.received.map(({ title }) => title);

async function letTimePassUntil(isSo) {
  while (!(await isSo())) {
    // Time passes so fast here that a room could leave memory before the server had looked at it.
    for (const { code } of server.services.rooms.inMemory()) server.services.rooms.peek(code);
    server.clock.skip(A_WHILE);
    await sleep(10);
  }
}

async function delivered() {
  while ((await server.services.db.$count(calls, isNotNull(calls.due))) > 0) await sleep(10);
}

let callsMade = 0;

/** Calls a person, with nothing else behind it. */
function call(visitor) {
  const message = { topic: 'test', occasion: `${++callsMade}`, title: 'Test', body: '', path: '/', lasts: DAY };
  return callPeople(server.services, [personOf(visitor)], message, server.clock.now());
}

/** Four guests at a table that waits, each with notifications on, and none of them there. */
async function family() {
  const seats = await fourPlayers(server.url, { absence: 'wait' });
  for (const seat of seats) seat.device = await service.subscribe(seat);
  const { seat: mover } = await playUntil(seats, turnIn('bidding'));
  return { seats, mover, other: seats.find((seat) => seat !== mover) };
}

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
  await letTimePassUntil(async () => (await server.services.db.$count(calls, isNotNull(calls.due))) === 0);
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
  await letTimePassUntil(async () => (await server.services.db.$count(calls, isNotNull(calls.due))) === 0);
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

test("a guest's subscription follows them into an account, and signing out ends that device's alone", async () => {
  const browser = visitorAt(server.url);
  const phone = await service.subscribe(browser);
  const cy = await member(server, 'Cyrus', browser);
  const laptop = await service.subscribe(await signIn(visitorAt(server.url), 'Cyrus'));
  await call(cy).then(delivered);
  await cy.get('/auth/logout');
  await call(cy).then(delivered);
  expect([phone.received.length, laptop.received.length]).toEqual([1, 2]);
});

test('a busy service is asked again when it says, after a restart too, and other devices get one copy', async () => {
  const guest = visitorAt(server.url);
  const busy = await service.subscribe(guest);
  const well = await service.subscribe(guest);
  busy.answers.push([429, { 'retry-after': '600' }], [503]);
  const calledAt = server.clock.now();
  await call(guest);
  while (busy.requests === 0) await sleep(10);
  await server.restart();
  await letTimePassUntil(() => busy.requests > 1);
  expect(server.clock.now() - calledAt).toBeGreaterThanOrEqual(600_000);
  await letTimePassUntil(() => busy.received.length > 0);
  await delivered();
  expect([busy.requests, busy.received.length, well.requests]).toEqual([3, 1, 1]);
});

test('a service that is slow to answer holds up no move and nobody else', async () => {
  const { seats, mover } = await family();
  let answer;
  mover.device.answers.push(new Promise((resolve) => (answer = resolve)));
  await letTimePassUntil(() => mover.device.requests > 0);
  expect((await mover.call('bid')).status).toBe(200);
  await letTimePassUntil(() => seats.some(({ device }) => device !== mover.device && device.received.length > 0));
  answer([201]);
  await delivered();
});

test('a subscription that has ended is dropped, and a redirect is not followed', async () => {
  const guest = visitorAt(server.url);
  const gone = await service.subscribe(guest);
  const moved = await service.subscribe(guest);
  const elsewhere = service.newDevice(moved.serverKey);
  gone.answers.push([410]);
  moved.answers.push([307, { location: elsewhere.subscription.endpoint }]);
  await call(guest).then(delivered);
  await call(guest).then(delivered);
  expect([gone.requests, moved.requests, elsewhere.requests]).toEqual([1, 2, 0]);
});

test('a person keeps only their latest subscriptions, and can end only their own', async () => {
  const guest = visitorAt(server.url);
  const devices = [];
  for (let count = 0; count <= MAX_SUBSCRIPTIONS; count++) {
    devices.push(await service.subscribe(guest));
    server.clock.skip(1);
  }
  await guest.send('DELETE', '/api/user/push', { subscription: devices[1].subscription });
  await visitorAt(server.url).send('DELETE', '/api/user/push', { subscription: devices[2].subscription });
  await call(guest).then(delivered);
  expect(devices.map(({ requests }) => requests).join('')).toBe('00111111111');
});

test('a subscription with another address or damaged keys is refused, with the cause', async () => {
  const { endpoint, keys } = service.newDevice().subscription;
  const refusalOf = async (subscription) => {
    const { status, body } = await visitorAt(server.url).post('/api/user/push', { subscription });
    return `${status} ${body.message}`;
  };
  expect(await refusalOf({ endpoint: endpoint.replace('https', 'http'), keys })).toMatch(/^400 .*known push service/);
  expect(await refusalOf({ endpoint: server.url.replace('http', 'https'), keys })).toMatch(/^400 .*known push service/);
  expect(await refusalOf({ endpoint, keys: { ...keys, auth: 'short' } })).toMatch(/^400 .*auth key is damaged/);
  expect(await refusalOf({ endpoint, keys: { ...keys, p256dh: `B${'A'.repeat(86)}` } })).toMatch(/^400 .*p256dh key/);
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://push.example.org:8443/a', true],
  ['https://own.example/a', true],
  ['https://push.example.org/a', false],
  ['https://fcm.googleapis.com.example/a', false],
  ['https://user@own.example/a', false],
  ['http://own.example/a', false],
  ['nonsense', false],
])('whether %s is at a push service is %s', (endpoint, isAt) => {
  const settings = readSettings({ PUSH_HOSTS: ' Push.Example.org:8443, https://own.example:443/ ' });
  expect(isAtPushService(endpoint, settings)).toBe(isAt);
});

test.each(['http://push.example.org', 'push.example.org/path', '*.example.org'])(
  'PUSH_HOSTS cannot be %s',
  (PUSH_HOSTS) => {
    expect(() => readSettings({ PUSH_HOSTS })).toThrow('PUSH_HOSTS must be host names');
  },
);

test('a backup brings the keys to a server that has already made its own', async () => {
  const fresh = await testServer();
  const keyAt = async ({ url }) => (await visitorAt(url).get('/api/push-key')).body.key;
  expect(await keyAt(fresh)).not.toBe(await keyAt(server));
  const lines = [];
  for await (const line of createInterface({ input: exportOf('backup', server.services) })) lines.push(line);
  await restoreBackup(fresh.services.db, () => lines);
  expect(await keyAt(fresh)).toBe(await keyAt(server));
  await fresh.close();
});
