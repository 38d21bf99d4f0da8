// What holds between features, whichever ones the list has.
import { getTableName, sql } from 'drizzle-orm';
import { getTableConfig } from 'drizzle-orm/pg-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { topicOf } from '../core/people/topic.ts';
import { unreadResults } from '../core/results/schema.ts';
import { rowsOf } from '../platform/db/database.ts';
import { digestOf } from '../platform/tokens.ts';
import { eventually } from '../testing/checks.ts';
import { organised } from '../testing/club.ts';
import { member } from '../testing/member.ts';
import { playOut, RATED, tableOf } from '../testing/one-hand.ts';
import { host, playUntil, seatOf, turnIn } from '../testing/rest-player.ts';
import { testServer } from '../testing/test-server.ts';
import { directed, reservedFor } from '../testing/tournament.ts';
import { visitorAt } from '../testing/visitor.ts';
import { TABLES } from './backups/backup.ts';
import { BELONGINGS, FEATURES } from './features.ts';

let server;
beforeAll(async () => {
  server = await testServer({ LOG_LEVEL: 'silent' });
});
afterAll(() => server.close());

const execute = (statement) => server.services.db.execute(sql.raw(statement));

const STATED = BELONGINGS.flatMap(({ tables }) => tables.map((table) => getTableName(table)));

/** No test can know what a new column means, so these are found to name nobody by whoever adds them. */
const NAME_NOBODY = [
  'counted_matches',
  'credits',
  'last_backup',
  'notices',
  'push_keys',
  'reader_backfills',
  'room_states',
  'unread_results',
];

const keysToUsersIn = (table) =>
  getTableConfig(table).foreignKeys.filter((key) => getTableName(key.reference().foreignTable) === 'users');

test("every table is in some feature's belongings, unless it names nobody", () => {
  expect(TABLES.filter((name) => !STATED.includes(name)).sort()).toEqual(NAME_NOBODY);
  const withAccounts = FEATURES.flatMap(({ tables }) => tables).filter((table) => keysToUsersIn(table).length > 0);
  expect(STATED).toEqual(expect.arrayContaining(withAccounts.map((table) => getTableName(table))));
});

test('what is said to go by cascade has a key to the account that does so', () => {
  const tables = BELONGINGS.flatMap(({ tables, forget }) => (forget === 'by cascade' ? tables : []));
  const without = tables.filter((table) => !keysToUsersIn(table).some(({ onDelete }) => onDelete === 'cascade'));
  expect(without.map((table) => getTableName(table))).toEqual(['users']);
});

async function tablesNaming(person) {
  const found = [];
  for (const name of TABLES) {
    const rows = await execute(`select 1 from ${name} stored where strpos(stored::text, '${person}') > 0 limit 1`);
    if (rowsOf(rows).length > 0) found.push(name);
  }
  return found.sort();
}

test("a guest who signs up, and an account that is deleted, are left only in the rooms' logs", async () => {
  const visitor = visitorAt(server.url);
  const seats = await tableOf(server.url, [visitor, visitorAt(server.url)], { ...RATED, gameMode: 'two_players' });
  await playOut(seats);
  await visitor.trpc('stranger.block', { code: seats[0].code, playerId: seats[1].playerId });
  await directed(server.url, { venue: 'hall', bracket: { lives: 1 } }, visitor);
  await organised(server.url, [], visitor);
  const guest = digestOf(visitor.cookies.get('texas42_guest'));
  expect(await tablesNaming(guest)).toEqual([
    'blocks',
    'club_members',
    'results',
    'room_entries',
    'rooms',
    'tournaments',
  ]);

  const ann = await member(server, 'Everywhere', visitor);
  await server.services.handovers.catchUp();
  expect(await tablesNaming(guest)).toEqual(['room_entries']);

  const bob = await member(server, 'Befriended');
  await ann.trpc('friend.add', { id: bob.id });
  await ann.post('/api/bug-report', { email: 'ann@example.org', description: 'It squeaks.' });
  const named = await tablesNaming(ann.id);
  expect(named).toEqual(expect.arrayContaining(['bug_reports', 'coin_ledger', 'friendships', 'ratings']));
  expect(STATED).toEqual(expect.arrayContaining(named));
  expect(await ann.query('account.download')).toMatchObject({
    profile: { username: 'Everywhere' },
    coins: expect.arrayContaining([expect.objectContaining({ reason: 'daily' })]),
    rating: { matches: 1 },
    friends: [{ name: 'Befriended' }],
    blocked: [{ name: 'East' }],
    tournaments: [{ name: 'Fall Classic' }],
    matches: [{ kind: 'match' }],
    bugReports: [{ description: 'It squeaks.' }],
  });

  await ann.trpc('account.remove');
  await server.services.handovers.catchUp();
  expect(await tablesNaming(ann.id)).toEqual(['room_entries']);
});

test('with the reader of coins broken, a bracket advances and ratings move, and the coins come once it is mended', async () => {
  const cup = await directed(server.url, { venue: 'online', bracket: { lives: 1 }, marksToWin: 1, rules: RATED.rules });
  await cup.addTeams(3);
  const browsers = await cup.claimAll();
  const match = (await cup.advance()).matches.find(({ roomCode }) => roomCode);
  const visitors = match.teams.flatMap((team) => browsers[team]);
  const ann = await member(server, 'Unpaid', visitors[0]);
  await execute('alter table coin_ledger add constraint broken check (false) not valid');

  const sit = async (visitor) => seatOf(visitor, await reservedFor(visitor, match.roomCode));
  await playUntil(await Promise.all(visitors.map(sit)));
  await playOut([await host(server.url, { ...RATED, gameMode: 'single_player' }, ann)]);
  const { matches } = await cup.read();
  const { winner } = matches.find(({ id }) => id === match.id);
  expect(await cup.inPlay()).toMatchObject([{ teams: expect.arrayContaining([winner]) }]);
  expect((await ann.get('/api/user/rating')).body.matches).toBeGreaterThan(0);
  expect(await ann.profile()).toMatchObject({ gamesPlayed: 0, dominoCoins: 100 });

  await execute('alter table coin_ledger drop constraint broken');
  await server.restart();
  await eventually(async () => expect(await server.services.db.$count(unreadResults)).toBe(0));
  const { coins, profile } = await ann.query('account.download');
  expect((await ann.profile()).gamesPlayed).toBe(2);
  expect(coins.filter(({ reason }) => reason === 'daily')).toHaveLength(1);
  expect(profile.dominoCoins).toBe(coins.reduce((sum, { amount }) => sum + amount, 100));
});

test('the last move is published before any reader has spoken, and REST answers it after they all have', async () => {
  const ann = await member(server, 'Watched');
  const seat = await host(server.url, { ...RATED, gameMode: 'single_player' }, ann);
  await playUntil([seat], turnIn('playing'));
  const { rooms, bus } = server.services;
  const heard = [];
  (await rooms.find(seat.code)).runner.subscribe((room) => {
    if (room.publicView.winner && !heard.includes('published')) heard.push('published');
  });
  bus.subscribe(topicOf(ann.id), (hint) => hint === 'results' && heard.push(hint));
  await playUntil([seat]);
  expect(heard).toEqual(['published', 'results', 'results', 'results']);
});
