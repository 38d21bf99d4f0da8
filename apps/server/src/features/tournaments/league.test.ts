import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../../app/backups/backup.ts';
import { exportOf } from '../../app/backups/exports.ts';
import { tidy } from '../../app/tidy.ts';
import { eventually, refusal } from '../../testing/checks.ts';
import { member } from '../../testing/member.ts';
import { playUntil, seatOf } from '../../testing/rest-player.ts';
import { testServer } from '../../testing/test-server.ts';
import { directed, reservedFor } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';
import { refereeAll } from './referee.ts';
import { readTournament } from './rows.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const dayIn = (days) => new Date(server.clock.now() + days * DAY).toISOString().slice(0, 10);

async function started(teams, league, more = {}) {
  const event = await directed(server.url, { venue: 'hall', league, ...more });
  await event.addTeams(teams);
  const browsers = await event.claimAll();
  const { matches } = await event.advance();
  return { ...event, browsers, matches };
}

test('over REST a league has its days, takes scores in any order, and refuses what cannot be', async () => {
  const league = await started(5, { rounds: 5, firstDay: '2027-03-02' }, { bestOf: 3 });
  const { path, director, matches, browsers } = league;
  expect(matches.map(({ stage, round, day }) => [stage, round, day]).slice(2, 4)).toEqual([
    ['qualifying', 1, '2027-03-02'],
    ['qualifying', 2, '2027-03-09'],
  ]);
  for (const game of [1, 2]) await league.score('q5-1', [8, 3], director, { game });
  await director.send('PATCH', `${path}/matches/q1-1`, { day: '2027-05-04' });
  await director.send('PATCH', `${path}/rounds/2`, { day: '2027-03-10' });
  const before = await league.read();
  expect(await director.query('tournament.mine')).toMatchObject([{ kind: 'league' }]);
  expect(before.matches.slice(0, 4).map(({ day }) => day.slice(5))).toEqual(['05-04', '03-02', '03-02', '03-10']);
  expect(before.standings[0]).toMatchObject({ wins: 1, gamesWon: 2, marksFor: 16 });

  const [ours, theirs] = matches[0].teams;
  const [player] = browsers[ours];
  const [outsider] = browsers[matches[1].teams[0]];
  const substitute = { team: theirs, place: 0, name: 'Sam' };
  const refused = [
    await director.send('PATCH', `${path}/matches/q1-1`, { day: '2027-02-29' }),
    await director.post('/api/tournaments', {
      name: 'L',
      venue: 'hall',
      league: { rounds: 2, firstDay: '2027-04-31' },
    }),
    await league.score('q1-3', [7, 0], director, { game: 1 }),
    await player.send('PATCH', `${path}/matches/q1-1`, { day: '2027-03-03' }),
    await player.send('PUT', `${path}/matches/q1-1/substitute`, substitute),
    await outsider.post(`${path}/matches/q1-1/online`),
    await league.score('q1-1', [7, 0], outsider, { game: 1 }),
    await visitorAt(server.url).send('PUT', `${path}/teams/${ours}/contact`, { place: 0, contact: 'Mine' }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([400, 400, 409, 403, 403, 403, 403, 403]);
  expect(refused[0].body.message).toContain('A day must be one that the calendar has');
  expect(refused[2].body.message).toBe('A bye has no score to enter.');
  expect(await league.read()).toEqual(before);
});

test("a team's calendar has its matches as whole days, and names stay text in it", async () => {
  const league = await directed(server.url, { venue: 'hall', league: { rounds: 3, firstDay: '2027-03-09' } });
  await league.addTeams(2);
  const name = 'A;B,C\\\r\nEND:VEVENT';
  const { teams } = (await league.director.post(`${league.path}/teams`, { name, players: ['Eve', 'Flo'] })).body
    .tournament;
  await league.advance();
  const calendar = (query) => fetch(`${server.url}${league.path}/calendar.ics${query}`);
  const answer = await calendar(`?team=${teams[2].id}`);
  const lines = (await answer.text()).replaceAll('\r\n ', '').split('\r\n');
  const own = (await league.inPlay()).filter((match) => match.teams.includes(teams[2].id));

  expect(answer.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
  expect(lines.filter((line) => line === 'END:VEVENT')).toHaveLength(2);
  expect(lines.filter((line) => line.startsWith('DTSTART'))).toEqual(
    own.map(({ day }) => `DTSTART;VALUE=DATE:${day.replaceAll('-', '')}`),
  );
  expect(lines.find((line) => line.startsWith('SUMMARY'))).toContain('A\\;B\\,C\\\\ END:VEVENT');
  expect((await calendar('?team=t999')).status).toBe(404);
});

test('contact details reach only the director, the team and those who have yet to play it', async () => {
  const league = await started(4, { rounds: 1 });
  const { code, path, director, matches, browsers } = league;
  const [ours, theirs] = matches[0].teams;
  const [owner, partner] = browsers[ours];
  const contact = '512-555-0142';
  await member(server, 'Reachable', owner);
  await owner.send('PUT', `${path}/teams/${ours}/contact`, { place: 0, contact });
  const follower = visitorAt(server.url);
  const { tournament } = await director.query(`tournament.read?input=${JSON.stringify({ code })}`);
  const player = tournament.teams.find(({ id }) => id === theirs).players[0].id;
  await follower.trpc('tournament.followPlayer', { code, player, isAsking: false });
  const sees = async (viewer) =>
    (await viewer.get(`${path}/contacts`)).body.contacts.some((each) => each.contact === contact);
  const viewers = [director, partner, browsers[theirs][0], browsers[matches[1].teams[0]][0], follower];

  expect(await Promise.all(viewers.map(sees))).toEqual([true, true, true, false, false]);
  for (const open of ['', '/calendar.ics', '/standings.csv', '/results.csv']) {
    expect(await (await fetch(server.url + path + open)).text()).not.toContain(contact);
  }
  expect(JSON.stringify(tournament)).not.toContain(contact);
  await league.score('q1-1', [7, 0]);
  expect(await Promise.all(viewers.map(sees))).toEqual([true, true, false, false, false]);

  expect(await owner.query('account.download')).toMatchObject({ leagueContacts: [{ tournament: code, contact }] });
  await owner.trpc('account.remove');
  await eventually(async () => expect(await sees(director)).toBe(false));
});

test("a replaced player's contact details are erased", async () => {
  const league = await started(2, { rounds: 1 });
  const [[player]] = await league.playerIds();
  await league.director.trpc('tournament.setContacts', { code: league.code, contacts: [{ player, contact: 'Ring' }] });
  const kept = async () => (await readTournament(server.services.db, league.code)).secrets.contacts;
  expect(await kept()).toEqual({ [player]: 'Ring' });
  await league.direct({ type: 'substitute', player, name: 'Zoe' });
  expect(await kept()).toEqual({});
});

test('a backup brings a league whole to another server, where it plays on and reminds', async () => {
  const { path, director, matches, browsers, read } = await started(2, { rounds: 2, firstDay: dayIn(5) });
  const [team] = matches[0].teams;
  await director.send('PATCH', `${path}/matches/q2-1`, { day: dayIn(30) });
  await director.send('PUT', `${path}/matches/q2-1/substitute`, { team, place: 0, name: 'Sam' });
  await director.send('PUT', `${path}/teams/${team}/contact`, { place: 0, contact: 'Ring' });
  const lines = [];
  for await (const line of createInterface({ input: exportOf('backup', server.services) })) lines.push(line);
  const fresh = await testServer();
  onTestFinished(() => fresh.close());
  await restoreBackup(fresh.services.db, () => lines);

  const [player, restored] = [browsers[team][0], director].map(({ cookies }) => visitorAt(fresh.url, cookies));
  expect((await player.get(path)).body.tournament).toEqual(await read());
  expect((await player.get(`${path}/contacts`)).body.contacts).toEqual([
    { team: expect.any(String), name: expect.any(String), contact: 'Ring' },
  ]);
  expect((await restored.send('PUT', `${path}/matches/q2-1`, { marks: [7, 1] })).status).toBe(200);
  fresh.clock.skip(Date.parse(`${dayIn(4)}T20:00:00Z`) - fresh.clock.now());
  await refereeAll(fresh.services);
  expect(await player.query('person.latestCall')).toMatchObject({ title: 'You play tomorrow' });
});

test('a match is played online with a substitute, waits for each move, and its result arrives by itself', async () => {
  const rules = { preset: 'tournament', allPass: 'forced' };
  const league = await started(2, { rounds: 2 }, { marksToWin: 1, rules });
  const { code, path, matches, browsers } = league;
  const [ours, theirs] = matches[1].teams;
  const [captain, absent] = browsers[ours];
  await captain.send('PUT', `${path}/matches/q2-1/substitute`, { team: ours, place: 1, name: 'Sam' });
  const codesOf = async (viewer) =>
    Object.entries((await viewer.query(`tournament.contacts?input=${JSON.stringify({ code })}`)).substituteCodes);
  const [[player, teamCode]] = await codesOf(captain);
  expect(await codesOf(browsers[theirs][0])).toEqual([]);
  const sam = visitorAt(server.url);
  await sam.trpc('tournament.claim', { code, player, teamCode });

  const opened = (await sam.post(`${path}/matches/q2-1/online`)).body.tournament.matches;
  const { roomCode } = opened[1];
  expect(opened[0].roomCode).toBeNull();
  expect(await captain.query('person.latestCall')).toMatchObject({ title: 'Your table is open online' });
  expect((await absent.get('/api/user/tables')).body.tables).toEqual([]);
  const sit = async (visitor) => seatOf(visitor, await reservedFor(visitor, roomCode));
  const seats = await Promise.all([captain, sam, ...browsers[theirs]].map(sit));
  await playUntil(seats, ({ gameState }) => gameState.phase === 'playing');

  const swap = await captain.send('PUT', `${path}/matches/q2-1/substitute`, { team: ours, place: 1, name: 'Zed' });
  expect(swap.body.message).toBe('That match has begun, so only the director can change who plays it.');

  // Guests' rooms are otherwise tidied away after 30 idle days.
  const { gameState } = await seats[0].read();
  server.clock.skip(40 * DAY);
  await refereeAll(server.services);
  await tidy(server.services);
  expect((await seats[0].read()).gameState.currentPlayer).toBe(gameState.currentPlayer);
  await playUntil(seats);
  await eventually(async () => expect((await league.read()).matches.map(({ over }) => over)).toEqual([false, true]));
  expect(await (await fetch(`${server.url}${path}/results.csv`)).text()).toMatch(/Ann \d & Sam/);
});

test('online, the players of a best of three are called to its second game', async () => {
  const league = await started(2, { rounds: 2, firstDay: dayIn(5) }, { venue: 'online', bestOf: 3 });
  const [player] = league.browsers[league.matches[0].teams[0]];
  expect(await player.query('person.latestCall')).toBeNull();
  await league.score('q1-1', [7, 2], league.director, { game: 1 });
  const [{ roomCode }] = (await league.read()).matches;
  expect(await player.query('person.latestCall')).toMatchObject({ occasion: roomCode, title: 'Game 2 is ready' });
  const { view } = await player.query(`room.look?input=${JSON.stringify({ code: roomCode })}`);
  expect(view.booking.isInSeries).toBe(true);
});

test('both teams are told when their match is moved, by itself or with its round, and nobody else is', async () => {
  const league = await started(4, { rounds: 1, firstDay: dayIn(5) });
  const { path, director, matches, browsers } = league;
  const players = matches.flatMap(({ teams }) => teams.map((team) => browsers[team][1]));
  async function callsAfter(what, day) {
    server.clock.skip(HOUR);
    await director.send('PATCH', `${path}/${what}`, { day });
    return Promise.all(players.map((player) => player.query('person.latestCall')));
  }
  const { name, teams } = await league.read();
  const toldOf = (match, day) => {
    const names = match.teams.map((id) => teams.find((team) => team.id === id).name);
    const call = { title: 'Your match has a new day', body: `${names.join(' v ')}, in ${name}, on ${day}.` };
    return [call, call];
  };

  expect(await callsAfter('matches/q1-1', '2047-05-04')).toMatchObject([
    ...toldOf(matches[0], 'Sat, May 4, 2047'),
    null,
    null,
  ]);
  expect(await callsAfter('rounds/1', '2047-05-07')).toMatchObject([
    null,
    null,
    ...toldOf(matches[1], 'Tue, May 7, 2047'),
  ]);
  await league.score('q1-2', [7, 0]);
  expect(await callsAfter('rounds/1', '2047-05-08')).toEqual([null, null, null, null]);
});

test("players are reminded once, from ten on the morning before in the league's time zone", async () => {
  const firstDay = dayIn(10);
  const league = await started(3, { rounds: 2, firstDay, timeZone: 'Pacific/Honolulu' });
  const [playing] = league.browsers[league.matches[0].teams[0]];
  const [resting] = league.browsers[league.matches[1].teams[0]];
  async function callsAt(time) {
    server.clock.skip(time - server.clock.now());
    await refereeAll(server.services);
    return Promise.all([playing, resting].map(async (each) => (await each.query('person.latestCall'))?.title));
  }
  const tenTheDayBefore = Date.parse(`${firstDay}T10:00:00-10:00`) - DAY;
  expect(await callsAt(tenTheDayBefore - 60_000)).toEqual([undefined, undefined]);
  expect(await callsAt(tenTheDayBefore)).toEqual(['You play tomorrow', undefined]);
  expect(await callsAt(tenTheDayBefore + 2 * HOUR)).toEqual([undefined, undefined]);
});

test('a league with a match still to come is kept, however long it has been idle', async () => {
  const league = await started(2, { rounds: 8, firstDay: dayIn(0), everyDays: 90 });
  const tidyAfter = (days) => tidy({ ...server.services, clock: { now: () => server.clock.now() + days * DAY } });
  await tidyAfter(600);
  expect((await league.read()).status).toBe('playing');
  await tidyAfter(630 + 402);
  expect(refusal(await league.director.get(league.path))).toEqual([404, 'tournament-not-found']);
});
