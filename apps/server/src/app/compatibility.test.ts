// What each release stored and answered. These files are never made again: a later release adds its own.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { formatMatch, parseMatch, viewFor } from '@42/engine';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { member, signIn } from '../testing/member.ts';
import { playUntil, seatOf } from '../testing/rest-player.ts';
import { ask } from '../testing/study.ts';
import { testClock } from '../testing/test-clock.ts';
import { testServer } from '../testing/test-server.ts';
import { visitorAt } from '../testing/visitor.ts';
import { restoreBackup } from './backups/backup.ts';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** The clock stands here, or a rated match in these files would end after a week with no move. */
const AFTER_THE_LAST_FILE = Date.parse('2026-12-31T23:00:00Z');

/** A server with a release's database, and a browser that is signed in to its account. */
async function restored(release) {
  const server = await testServer({}, { clock: testClock(AFTER_THE_LAST_FILE) });
  await restoreBackup(server.services.db, () => read(`../testing/${release}/database.jsonl`).trim().split('\n'));
  return { server, user: await signIn(visitorAt(server.url), 'Golden') };
}

describe.each(['release-1', 'release-2', 'release-3'])('%s', (release) => {
  let server;
  let user;
  beforeAll(async () => {
    ({ server, user } = await restored(release));
  });
  afterAll(() => server.close());

  test.each(Object.entries(JSON.parse(read(`../testing/${release}/replies.json`))))(
    'from its database, %s is answered as it was',
    async (path, reply) => {
      expect(await user.get(path)).toMatchObject({ body: reply });
    },
  );

  test('its text record reads, and is written back the same', async () => {
    const [{ record }] = await user.query('progress.history');
    expect(formatMatch(parseMatch(record))).toBe(record);
  });

  test('every one of its calls is still there', async () => {
    const callsIn = ({ paths }) =>
      Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));
    const now = callsIn((await user.get('/api/openapi.json')).body);
    expect(now).toEqual(expect.arrayContaining(read(`../testing/${release}/calls.txt`).trim().split('\n')));
  });
});

test("release 1's match in play goes on under its cookies, no hand is counted twice, and a guest keeps their match", async () => {
  const { code, profile, seats: stored } = JSON.parse(read('../testing/release-1/match-in-play.json'));
  const upgraded = await testServer();
  const { db } = upgraded.services;
  await restoreBackup(db, () => read('../testing/release-1/match-in-play.jsonl').trim().split('\n'));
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

test("release 3's league plays on into its club's table, and its study log is whole", async () => {
  const { server, user } = await restored('release-3');
  const league = '/api/tournaments/CHKDT3';
  const { matches } = (await user.get(league)).body.tournament;
  for (const { id } of matches.filter((match) => !match.over)) {
    for (const game of [1, 2]) await user.send('PUT', `${league}/matches/${id}`, { game, marks: [7, 0] });
  }
  const events = await user.get('/api/clubs/3FFXPR/events.csv');
  expect(events.body).toContain('CHKDT3,league,Over,Gus & Hal');
  const account = (await user.get('/api/auth/user')).body.user.id;
  expect(await ask(user, 'study.log', { account })).toMatchObject([
    { kind: 'answer', puzzle: 'deal.1', isRight: true },
    { kind: 'daily', date: '2026-12-31', won: false },
  ]);
  await server.close();
});

test.each([
  ['0000_initial', '18cd47c57ad06059386578c54dfb29d01ca445e75f6819e5d1c95e059fcfba27'],
  ['0001_people_and_results', 'd05ef2c903bfc50f911cb0b018529e4fa3584b6ca9dcbfa4e99e57593af752e6'],
  ['0002_operator', '2b90b3e2e8b8e9715b622cf2a81d5d8bc606d817452d47af34af0dc084e960ab'],
  ['0003_tournaments', 'd34fa386c6056f33be21c99b8fbdda4447b2c1298d140cddeaec68d8be287aef'],
  ['0004_finding_games', '8d8d7da18866b7c31614b18fe90013103587245ab17b59eca94aab049450927e'],
  ['0005_rated_stakes', '12b3ee1a75c9a6c482535c64a59ca3049d4ec9d441e210cdbd4ee52d2d3b1329'],
  ['0006_online_by_socket', 'b98b81e6d302416b79a195ae6d42cb7c189d28a86610368ba6d20d2c5f1fb1a4'],
  ['0007_room_states', '81f74cd3e15dec500ef6b7c1730f08e9eb0a527507ec714939b91e9885dce69b'],
  ['0008_tournament_past_rounds', '28d6f4f04a73d6964d2c95343f43b901972502853975ef1c86bcc26127c26382'],
  ['0009_result_queues', '358fccb177338128e37a3b90ce01fa5b535f5b558b1e464fa9b000c5f2c56bf8'],
  ['0010_calls_and_returns', '1c675fc75ea841d521e65bd6d8a8b68041fddcca0cc3ab22d03e0d4bb8ddb5fc'],
  ['0011_declined_invitations', '794a030ab2d1f6ab9485d2f334d59265c6045bb00ec8a2f4697119e89deece01'],
  ['0012_reports_done', 'dc7b6a630845fd2cd2a7c1fc75f8e400bb128a58644701e2cf0cfdfb0c437d83'],
  ['0013_clubs', '23bd54b2ad2462dbec0567394c9b9e67fd401f71bc5cbc3186093171c1acdd66'],
  ['0014_club_substitutes', '783c05b00484272c0611bbbb07f018d8be61d0f47e58608a073aa3fe4986df8e'],
  ['0015_study', '78e4df49e272c9027f4279e66529c414e3944c3997fc2760acf20e4fb6070d41'],
])('the released migration %s is unchanged, so old databases migrate like new ones', (name, digest) => {
  expect(
    createHash('sha256')
      .update(read(`../../migrations/${name}.sql`))
      .digest('hex'),
  ).toBe(digest);
});
