// What the first release stored and answered. These files are never made again: a later release adds its own.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { formatMatch, parseMatch, viewFor } from '@42/engine';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restoreBackup } from './operations/backup.ts';
import { member, PASSWORD } from './testing/member.ts';
import { playUntil, seatOf } from './testing/rest-player.ts';
import { testServer } from './testing/test-server.ts';
import { visitorAt } from './testing/visitor.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

let [server, user] = [];
beforeAll(async () => {
  server = await testServer();
  await restoreBackup(server.services.db, () => read('testing/release-1/database.jsonl').trim().split('\n'));
  user = visitorAt(server.url);
  await user.post('/api/auth/login', { username: 'Golden', password: PASSWORD });
});
afterAll(() => server.close());

test.each(Object.entries(JSON.parse(read('testing/release-1/replies.json'))))(
  'from its database, %s is answered as it was',
  async (path, reply) => {
    expect((await user.get(path)).body).toMatchObject(reply);
  },
);

test('its text record reads, and is written back the same', async () => {
  const [{ record }] = (await user.get('/trpc/progress.history')).body.result.data;
  expect(formatMatch(parseMatch(record))).toBe(record);
});

test('its match in play goes on under its cookies, no hand is counted twice, and a guest keeps their match', async () => {
  const { code, profile, seats: stored } = JSON.parse(read('testing/release-1/match-in-play.json'));
  const upgraded = await testServer();
  const { db } = upgraded.services;
  await restoreBackup(db, () => read('testing/release-1/match-in-play.jsonl').trim().split('\n'));
  // The sessions would run out with the calendar.
  await db.execute(sql`update sessions set expires_at = now() + interval '60 days'`);
  const seats = stored.map(({ cookies, playerId }) =>
    seatOf(visitorAt(upgraded.url, Object.entries(cookies)), {
      status: 200,
      body: { playerId, room: { roomCode: code } },
    }),
  );
  const profileNow = async () => (await seats[0].get('/api/user/profile')).body.user;
  expect(await profileNow()).toMatchObject(profile);
  for (const [index, seat] of seats.entries()) {
    expect(await seat.read()).toMatchObject(stored[index].room);
    expect((await seat.get('/api/user/tables')).body.tables).toMatchObject([{ roomCode: code }]);
  }

  await playUntil(seats);
  const [{ record }] = await seats[0].query('progress.history');
  const points = viewFor(parseMatch(record), 'public').results.map((hand) => hand.points['north-south']);
  expect(await profileNow()).toMatchObject({
    multiplayerGamesPlayed: 1,
    totalPoints: points.reduce((sum, each) => sum + each),
  });
  const signedUp = await member(upgraded, 'Guest', seats[1]);
  expect(await signedUp.profile()).toMatchObject({ singleplayerGamesPlayed: 1, multiplayerGamesPlayed: 1 });
  await upgraded.close();
});

test('its migration is unchanged, so its databases migrate like new ones', () => {
  expect(createHash('sha256').update(read('../migrations/0000_initial.sql')).digest('hex')).toBe(
    '18cd47c57ad06059386578c54dfb29d01ca445e75f6819e5d1c95e059fcfba27',
  );
});

test('every one of its calls is still there', async () => {
  const callsIn = ({ paths }) =>
    Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));
  const now = callsIn((await user.get('/api/openapi.json')).body);
  expect(now).toEqual(expect.arrayContaining(read('testing/release-1/calls.txt').trim().split('\n')));
});
