import { checksumOf, keptEntries, keyOfEntry, MOST_ENTRIES, MOST_ENTRIES_AT_ONCE } from '@42/protocol';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { restoreBackup, writeBackup } from '../../app/backups/backup.ts';
import { tidy } from '../../app/tidy.ts';
import { batchesOf } from '../../platform/db/batches.ts';
import { refusal } from '../../testing/checks.ts';
import { member, signIn } from '../../testing/member.ts';
import { playOut, tableOf } from '../../testing/one-hand.ts';
import { ask, save } from '../../testing/study.ts';
import { testServer } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';
import { studyEntries } from './schema.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const DAY = 24 * 60 * 60 * 1000;

const answer = (at, puzzle = `deal.${at}`) => ({ kind: 'answer', at, puzzle, theme: 'bid', level: 1, isRight: true });

const names = { north: 'Zoë \u0000 \ud800', east: 'E', south: 'S', west: 'W' };
const match = (id, at = 5) => ({ kind: 'match', at, id, seat: 'north', won: true, names, record: 'texas42 1\n' });

async function logOf(visitor) {
  const entries = [];
  for (let part; part?.length !== 0; entries.push(...part)) {
    const after = entries.length > 0 ? keyOfEntry(entries.at(-1)) : undefined;
    part = await ask(visitor, 'study.log', { account: visitor.id ?? null, after });
  }
  return keptEntries(entries);
}

test('a guest is stored nothing until they have a cookie, and saving twice is saving once', async () => {
  const guest = visitorAt(server.url);
  const { body } = await guest.trpc('study.save', { account: null, entries: [answer(1)] });
  expect([body.isSaved, await server.services.db.$count(studyEntries)]).toEqual([false, 0]);
  await Promise.all([save(guest, answer(1), answer(1), match('a')), save(guest, answer(1))]);
  expect(await logOf(guest)).toEqual([answer(1), match('a')]);
  expect(await logOf(visitorAt(server.url))).toEqual([]);
});

test("signing in joins a guest's log to the account's, and signing out leaves the browser none of it", async () => {
  const phone = await member(server, 'Ann');
  await save(phone, answer(1, 'same'), answer(2));
  const tablet = visitorAt(server.url);
  const offline = Array.from({ length: MOST_ENTRIES_AT_ONCE + 1 }, (_, place) => answer(10 + place));
  for (const batch of batchesOf([answer(2), answer(3, 'same'), ...offline], 200)) await save(tablet, ...batch);
  const asGuest = tablet.copy();
  await signIn(tablet, 'Ann');
  await server.services.handovers.catchUp();

  const whole = [answer(1, 'same'), answer(2), answer(3, 'same'), ...offline];
  expect(await logOf(phone)).toEqual(whole);
  expect(await logOf(asGuest)).toEqual([]);
  expect((await phone.query('account.download')).study).toEqual(whole);
  const withChecksum = (log) =>
    ask(phone, 'study.log', { account: phone.id, checksum: checksumOf(log.map(keyOfEntry)) });
  expect(await withChecksum(whole)).toBeNull();
  expect(await withChecksum(whole.slice(1))).toHaveLength(MOST_ENTRIES_AT_ONCE);

  await tablet.get('/auth/logout');
  expect(await logOf(tablet)).toEqual([]);
});

test("a page that holds one person's log neither gives it to the next nor is given theirs", async () => {
  const bob = await member(server, 'Bob');
  for (const account of ['the-last-account', null]) {
    expect(refusal(await bob.trpc('study.save', { account, entries: [answer(1)] }))).toEqual([401, 'signed-out']);
    expect(await ask(bob, 'study.log', { account })).toBe('signed-out');
  }
  expect(await logOf(bob)).toEqual([]);
});

test('past a limit, the server keeps the very ones that a device does', async () => {
  const guest = visitorAt(server.url);
  const matches = Array.from({ length: MOST_ENTRIES.match + 3 }, (_, place) => match(`${'aB ,'[place % 4]}${place}`));
  await save(guest, answer(1), ...matches);
  expect(await logOf(guest)).toEqual(keptEntries([answer(1), ...matches]));
});

test.each([
  [[{ ...answer(1), level: 4 }], /entries\.0\.level/],
  [[{ kind: 'daily', at: 1, date: '2027-02-30', won: true }], /entries\.0\.date/],
  [[answer(1, 'a\u0000b')], /entries\.0\.puzzle/],
  [Array(MOST_ENTRIES_AT_ONCE + 1).fill(answer(1)), /^At most 250 entries/],
])('a malformed log is refused with its cause', async (entries, cause) => {
  const { status, body } = await save(visitorAt(server.url), ...entries);
  expect([status, body.message]).toEqual([400, expect.stringMatching(cause)]);
});

test('the profile counts the bids that one made and the bids that one set, but not those of a partner', async () => {
  const players = await Promise.all(['N', 'E', 'S', 'W'].map((name) => member(server, `Player ${name}`)));
  const seats = await tableOf(server.url, players);
  const northSouthWon = await playOut(seats);
  const { gameState } = await seats[0].read();
  const bidder = seats.findIndex(({ playerId }) => playerId === gameState.bidder);
  const hand = { amount: 30, declaration: 'fives', isMade: northSouthWon === (bidder % 2 === 0), hands: 1 };
  const figures = await Promise.all([0, 1, 2].map((places) => players[(bidder + places) % 4].query('study.contracts')));
  expect(figures).toEqual([[{ ...hand, isOwn: true }], [{ ...hand, isOwn: false }], []]);
});

test('a backup holds the logs, and a deleted account leaves none', async () => {
  const cy = await member(server, 'Cy');
  await save(cy, answer(Date.now()), match('kept'));
  const log = await logOf(cy);
  const lines = [];
  await writeBackup(server.services, async (line) => void lines.push(line));
  const restored = await testServer();
  await restoreBackup(restored.services.db, () => lines);
  expect(await logOf({ ...visitorAt(restored.url, cy.cookies), id: cy.id })).toEqual(log);
  await restored.close();

  const before = await server.services.db.$count(studyEntries);
  await cy.trpc('account.remove');
  await server.services.handovers.catchUp();
  expect(await server.services.db.$count(studyEntries)).toBe(before - 2);
});

test("a guest's log goes whole after 400 idle days, and an account's stays", async () => {
  const idle = visitorAt(server.url);
  const active = visitorAt(server.url);
  const dee = await member(server, 'Dee');
  for (const each of [idle, active, dee]) await save(each, answer(1));
  server.clock.skip(399 * DAY);
  await save(active, answer(2));
  server.clock.skip(2 * DAY);
  await tidy(server.services);
  expect([await logOf(idle), await logOf(active)]).toEqual([[], [answer(1), answer(2)]]);
  expect(await server.services.db.select().from(studyEntries)).toContainEqual(
    expect.objectContaining({ person: dee.id }),
  );
});
