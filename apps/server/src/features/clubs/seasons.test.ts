// A club's table, as a secretary keeps it over the years.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tidy } from '../../app/tidy.ts';
import { answerOf, organised } from '../../testing/club.ts';
import { testClock } from '../../testing/test-clock.ts';
import { testServer } from '../../testing/test-server.ts';
import { directed } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';

/** It is still 2 March in Texas. */
const NOW = Date.UTC(2027, 2, 3, 2);
const FOUR = ['Ann', 'Bob', 'Cy', 'Dot'];

let server;
beforeAll(async () => {
  server = await testServer({}, { clock: testClock(NOW) });
});
afterAll(() => server.close());

test("a season's table sums its events, and a score that is corrected a year later reaches it", async () => {
  const club = await organised(server.url, FOUR);
  answerOf(await club.call('saveSeason', { name: 'Last year', firstDay: '2026-01-01' }));
  const old = await club.played(FOUR, [7, 2], '2026-12-31');
  await club.played(FOUR, [7, 4], '2027-01-01');
  await club.played(['Ann', 'Cy', 'Bob', 'Guy'], [7, 5]);
  const thisYear = ['1 Ann 2-0 14-9', '2 Bob 1-1 12-11', '3 Cy 1-1 11-12', '4 Guy (guest) 0-1 5-7', '5 Dot 0-1 4-7'];
  expect(await club.table()).toEqual(thisYear);
  expect(await club.table('2026-06-01')).toEqual(['1 Ann 1-0 7-2', '1 Bob 1-0 7-2', '3 Cy 0-1 2-7', '3 Dot 0-1 2-7']);

  await old.score('Ann', [6, 7]);
  const lastYear = await club.read({ season: '2026-06-01' }, visitorAt(server.url));
  expect(lastYear.past).toMatchObject([{ code: old.code, day: '2026-12-31', champions: ['Cy & Dot'] }]);
  expect(lastYear.table[0]).toMatchObject({ name: 'Cy', entries: 1, firsts: 1, marksAgainst: 6 });
  expect(await club.table()).toEqual(thisYear);

  const { results } = answerOf(await club.query('record', { whose: { member: await club.idOf('Dot') } }));
  expect(results).toMatchObject([
    { season: '2027', place: 2, losses: 1 },
    { season: 'Last year', place: 1, wins: 1 },
  ]);
  answerOf(await club.call('moveEvent', { event: old.code, day: '2027-01-02' }));
  expect(await club.table('2026-06-01')).toEqual([]);
  answerOf(await club.call('removeSeason', { firstDay: '2027-01-01' }));
  expect((await club.read()).past).toHaveLength(3);
  expect((await club.call('removeSeason', { firstDay: '2026-01-01' })).body.message).toMatch(/needs one season/);
});

test("days are the club's own, and an impossible one changes nothing", async () => {
  const club = await organised(server.url);
  const tonight = await club.plan();
  await club.plan(undefined, '2027-04-01');
  answerOf(await club.call('saveSeason', { name: 'Spring', firstDay: '2027-03-03' }));
  const before = await club.read();
  expect(before).toMatchObject({ today: '2027-03-02', season: { name: '2027' } });
  expect(before.coming.map(({ nextDay }) => nextDay)).toEqual(['2027-03-02', '2027-04-01']);

  const format = { venue: 'hall', bracket: { lives: 1 } };
  const refusals = [
    await club.call('moveEvent', { event: tonight.code, day: '2027-02-29' }),
    await club.call('saveSeason', { name: 'Fall', firstDay: '2027-09-31' }),
    await club.organiser.trpc('tournament.create', { name: 'X', format, inClub: { club: club.code, day: '3/2/27' } }),
  ];
  for (const { body } of refusals)
    expect(body).toMatchObject({ code: 'malformed', message: expect.stringMatching(/day/) });
  expect((await club.call('edit', { timeZone: 'Texas/Luckenbach' })).body.message).toMatch(/time zone/);
  expect((await club.call('saveSeason', { name: 'Fall', firstDay: '2027-03-03' })).body.message).toMatch(
    /Spring begins/,
  );
  expect(await club.read()).toEqual(before);

  answerOf(await club.call('edit', { timeZone: 'Europe/Prague', notice: 'Tuesdays.\r\nBring pie.' }));
  expect(await club.read()).toMatchObject({
    today: '2027-03-03',
    season: { name: 'Spring' },
    notice: 'Tuesdays.\nBring pie.',
  });
});

test('results follow a member through a new name and leaving, and never pass to a namesake', async () => {
  const club = await organised(server.url, FOUR);
  const first = await club.played(FOUR, [7, 2]);
  expect((await club.call('addMembers', { members: [{ name: 'Eve' }, { name: ' BOB ' }] })).body).toMatchObject({
    code: 'name-taken',
    message: expect.stringMatching(/^Bob is on the roster already.*initial/),
  });
  expect((await club.call('addMembers', { members: [{ name: "O'Day" }, { name: 'O’Day' }] })).body.message).toMatch(
    /twice/,
  );
  expect(await club.roster()).toHaveLength(5);

  answerOf(await club.change('Bob', { name: 'Bob Sr.' }));
  await club.add({ name: 'Bob' });
  await first.score('Ann', [7, 3]);
  await club.played(['Bob', 'Cy', 'Bob Sr.', 'Ann'], [7, 0]);
  answerOf(await club.change('Dot', { hasLeft: true }));
  expect(await club.table()).toEqual([
    '1 Cy 1-1 10-7',
    '2 Bob 1-0 7-0',
    '3 Ann 1-1 7-10',
    '3 Bob Sr. 1-1 7-10',
    '5 Dot 0-1 3-7',
  ]);
  expect(await club.roster()).toContainEqual(expect.objectContaining({ name: 'Dot', hasLeft: true, contact: '' }));
  expect((await club.call('removeMember', { member: await club.idOf('Dot') })).body.code).toBe('has-results');
  expect((await club.call('addMembers', { members: [{ name: 'Dot' }] })).body.message).toMatch(/have left/);
});

test("a guest who joins brings this season's results, and an organiser says whose the older ones are", async () => {
  const club = await organised(server.url, ['Ann', 'Bob', 'Cy']);
  answerOf(await club.call('saveSeason', { name: '2026', firstDay: '2026-01-01' }));
  const old = await club.played(['Guy', 'Ann', 'Bob', 'Cy'], [7, 1], '2026-05-05');
  await club.played(['guy', 'Ann', 'Bob', 'Cy'], [7, 2]);
  await club.add({ name: 'Guy' });
  await old.score('Guy', [7, 0]);
  expect(await club.table()).toContain('1 Guy 1-0 7-2');
  expect(await club.table('2026-01-01')).toContain('1 Guy (guest) 1-0 7-0');

  const move = { whose: { guest: 'Guy' }, events: [old.code], to: await club.idOf('Guy') };
  const elsewhere = await organised(server.url, ['Guy']);
  expect((await club.call('reassign', { ...move, to: await elsewhere.idOf('Guy') })).status).toBe(404);
  expect((await elsewhere.call('reassign', { ...move, to: await elsewhere.idOf('Guy') })).status).toBe(404);
  answerOf(await club.call('reassign', move));
  await old.score('Guy', [7, 6]);
  expect(await club.table('2026-01-01')).toContain('1 Guy 1-0 7-6');
});

test('in a club that has only one season, a guest who joins brings the results of finished events too', async () => {
  const club = await organised(server.url, ['Ann', 'Bob', 'Cy']);
  await club.played(['Guy', 'Ann', 'Bob', 'Cy'], [7, 2]);
  await club.add({ name: 'Guy' });
  expect(await club.table()).toContain('1 Guy 1-0 7-2');
});

test('of two players with one name only the first is the member, and a corrected spelling finds the other', async () => {
  const club = await organised(server.url, ['Ann', 'Bob', 'Bob Jr.', 'Cy']);
  const event = await club.plan();
  await event.enter(['Bob', 'Ann']);
  await event.enter(['Cy', 'Bob']);
  await event.direct({ type: 'advance' });
  await event.score('Ann', [7, 1]);
  expect(await club.table()).toEqual(['1 Ann 1-0 7-1', '1 Bob 1-0 7-1', '3 Bob (guest) 0-1 1-7', '3 Cy 0-1 1-7']);
  const { players } = answerOf(await club.query('event', { event: event.code }));
  const { player } = players.find(({ member }) => !member);
  answerOf(await event.direct({ type: 'rename-player', player, name: 'Bob Jr.' }));
  expect(await club.table()).toContain('3 Bob Jr. 0-1 1-7');
});

test('everything exports, with names as text, and only an organiser gets the roster', async () => {
  const names = ['=HYPERLINK("x")', 'Lee, "Bubba"', '+Cy', 'Zoë'];
  const club = await organised(server.url);
  await club.add(...names.map((name) => ({ name, contact: '+1 512 555 0101' })));
  const { code } = await club.played(names, [7, 4]);
  const sheet = async (name, by = visitorAt(server.url)) => by.get(`/api/clubs/${club.code}/${name}.csv`);
  const linesOf = async (...given) => answerOf(await sheet(...given)).split('\r\n');
  expect(await linesOf('table')).toEqual([
    'Season,Place,Name,Member,Events entered,First places,Wins,Losses,Marks for,Marks against',
    `2027,1,"'=HYPERLINK(""x"")",Yes,1,1,1,0,7,4`,
    '2027,1,"Lee, ""Bubba""",Yes,1,1,1,0,7,4',
    `2027,3,"'+Cy",Yes,1,0,0,1,4,7`,
    '2027,3,Zoë,Yes,1,0,0,1,4,7',
    '',
  ]);
  expect(await linesOf('results')).toContain(`2027,2027-03-02,Club Night,${code},"'+Cy","'+Cy",Yes,No,2,0,1,4,7`);
  expect((await linesOf('events'))[1]).toContain(`,${code},tournament,Over,"'=HYPERLINK`);
  expect(await linesOf('roster', club.organiser)).toContain(`Zoë,"'+1 512 555 0101",No,No`);
  expect((await sheet('roster')).status).toBe(403);
  expect((await sheet('roster', await club.phoneOf('Zoë'))).status).toBe(403);
});

test('an event is kept as long as its club, and a club that was never used is not', async () => {
  const club = await organised(server.url, FOUR);
  const unused = await organised(server.url);
  const kept = await club.played(FOUR, [7, 0]);
  const broughtIn = await directed(server.url, { venue: 'hall', bracket: { lives: 1 } }, club.organiser);
  answerOf(await club.organiser.trpc('tournament.joinClub', { code: broughtIn.code, club: club.code }));
  const takenOut = await club.played(FOUR, [7, 6]);
  answerOf(await club.organiser.trpc('tournament.leaveClub', { code: takenOut.code }));
  expect(await club.table()).toContain('1 Ann 1-0 7-0');
  expect(await takenOut.role(club.organiser)).toMatchObject({ isDirector: true, isOrganiser: false });

  const statusOf = async ({ code }) => (await club.organiser.get(`/api/tournaments/${code}`)).status;
  const tidyYearsLater = () => tidy({ ...server.services, clock: { now: () => NOW + 3000 * 86_400_000 } });
  await tidyYearsLater();
  expect([await statusOf(kept), await statusOf(broughtIn), await statusOf(takenOut)]).toEqual([200, 200, 404]);
  expect((await unused.query('read')).body.code).toBe('club-not-found');

  answerOf(await club.organiser.trpc('tournament.leaveClub', { code: broughtIn.code }));
  answerOf(await club.call('remove'));
  expect(await statusOf(kept)).toBe(200);
  await tidyYearsLater();
  expect(await statusOf(kept)).toBe(404);
});

test('a club is not deleted from under an event that is not over', async () => {
  const club = await organised(server.url, FOUR);
  const event = await club.plan();
  await event.enter(FOUR.slice(0, 2), FOUR.slice(2));
  const refusal = { status: 409, body: { message: 'Club Night is not over. Finish it, or take it out of the club.' } };
  expect(await club.call('remove')).toMatchObject(refusal);
  answerOf(await event.direct({ type: 'advance' }));
  expect(await club.call('remove')).toMatchObject(refusal);
  await event.score(FOUR[0], [7, 0]);
  expect((await club.call('remove')).status).toBe(200);
});
