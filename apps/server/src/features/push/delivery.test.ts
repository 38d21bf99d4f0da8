import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { restoreBackup } from '../../app/backups/backup.ts';
import { exportOf } from '../../app/backups/exports.ts';
import { readSettings } from '../../platform/settings.ts';
import { member, signIn } from '../../testing/member.ts';
import { pushServer } from '../../testing/push-server.ts';
import { testServer } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';
import { isAtPushService } from './push-services.ts';
import { MAX_SUBSCRIPTIONS } from './subscriptions.ts';

const { server, service, letTimePassUntil, delivered, call, family, close } = await pushServer();
afterAll(close);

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
