import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import WebSocket from 'ws';
import { refusal } from './testing/checks.ts';
import { member, PASSWORD, signIn } from './testing/member.ts';
import { host } from './testing/rest-player.ts';
import { testServer } from './testing/test-server.ts';
import { visitorAt } from './testing/visitor.ts';

let server;
beforeAll(async () => {
  server = await testServer({ RATE_LIMITS: 'on', TRUST_PROXY: '1' });
});
afterAll(() => server.close());

/** How many calls go through before the first 429. */
async function allowed(call) {
  for (let count = 0; count < 1000; count++) if ((await call()).status === 429) return count;
  return Infinity;
}

const from = (address) => ({ 'x-forwarded-for': address });

test('each rate stops where the manual says', async () => {
  const seat = await host(server.url);
  expect(await allowed(() => seat.call('chat', { message: 'hi' }))).toBe(30);
  expect(await allowed(() => seat.post('/api/games', { hostName: 'Host', gameMode: 'multiplayer' }))).toBe(59);
  expect(
    await allowed(() => seat.post(`/api/games/${seat.code}/join`, { playerName: 'North' }, from('192.0.2.1'))),
  ).toBe(120);
  expect(await allowed(() => seat.post('/api/bug-report', { email: 'a@example.org', description: 'x' }))).toBe(20);
});

test('guessing codes shuts an address out of new rooms, but not out of its own, and no other address', async () => {
  const [seat, other] = [await host(server.url), await host(server.url)];
  const look = (code, address = '192.0.2.2') => seat.get(`/api/games/${code}`, from(address));
  expect(await allowed(() => look('AAAAAA'))).toBe(60);
  expect(
    [await look(other.code), await look(seat.code), await look(other.code, '192.0.2.3')].map(({ status }) => status),
  ).toEqual([429, 200, 200]);
});

test('guessing a password stops after ten tries, without locking its owner out', async () => {
  await member(server, 'Target');
  const login = (password, address) =>
    visitorAt(server.url).post('/api/auth/login', { username: 'target', password }, from(address));
  expect(await allowed(() => login('guess', '192.0.2.4'))).toBe(10);
  expect((await login(PASSWORD, '192.0.2.4')).body.message).toBe(
    'Too many tries at this password. Try again in 10 minutes.',
  );
  expect((await login(PASSWORD, '192.0.2.5')).status).toBe(200);
});

test('signing in rightly is not counted as guessing', async () => {
  await member(server, 'Regular');
  for (let time = 0; time < 11; time++) await signIn(visitorAt(server.url), 'Regular');
});

test('a body or a message past 64 KB is refused', async () => {
  expect(refusal(await visitorAt(server.url).post('/api/games', { hostName: 'x'.repeat(70_000) }))).toEqual([
    413,
    'too-big',
  ]);
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/trpc`);
  await once(socket, 'open');
  socket.send('x'.repeat(70_000));
  expect((await once(socket, 'close'))[0]).toBe(1009);
});

test('pages carry a strict policy, and cookies are secure behind https', async () => {
  const { headers } = await visitorAt(server.url).post(
    '/api/games',
    { hostName: 'Host', gameMode: 'multiplayer' },
    { 'x-forwarded-proto': 'https' },
  );
  expect(headers.get('set-cookie')).toContain('Secure');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(headers.get('content-security-policy')).not.toContain('unsafe');
});
