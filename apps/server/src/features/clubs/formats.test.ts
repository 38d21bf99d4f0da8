// What a club makes of its leagues and mixers.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { answerOf, ask, organised } from '../../testing/club.ts';
import { testClock } from '../../testing/test-clock.ts';
import { testServer } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';

/** It is still 2 March in Texas. */
const NOW = Date.UTC(2027, 2, 3, 2);
const TEAMS = [
  ['Ann', 'Bob'],
  ['Cy', 'Dot'],
  ['Eve', 'Flo'],
];

let server;
beforeAll(async () => {
  server = await testServer({}, { clock: testClock(NOW) });
});
afterAll(() => server.close());

/** A league of three teams, each of which meets the other two and has a bye week. */
async function leagueIn(club, terms = {}) {
  const league = await club.plan({ league: { rounds: 3, ...terms }, bestOf: 3 });
  await league.enter(...TEAMS);

  async function matchOf(one, other) {
    const { teams, matches } = await league.state();
    const ids = [one, other].map((name) => teams.find(({ players }) => players.includes(name)).id);
    const match = matches.find((each) => ids.every((id) => each.teams.includes(id)));
    return { match: match.id, team: ids[0], isFirst: match.teams[0] === ids[0] };
  }

  return {
    ...league,
    start: async () => answerOf(await league.direct({ type: 'advance' })),
    /** The marks of the first player's team come first. */
    async play(one, other, ...games) {
      const { match, isFirst } = await matchOf(one, other);
      for (const [index, game] of games.entries()) {
        const marks = isFirst ? game : game.toReversed();
        answerOf(await league.direct({ type: 'score', match, game: index + 1, marks }));
      }
    },
    /** The substitute partners the first player. */
    async substitute(one, other, name) {
      const { match, team } = await matchOf(one, other);
      answerOf(await league.direct({ type: 'name-substitute', match, team, place: 1, name }));
    },
    async contactsFor(visitor) {
      const { contacts } = answerOf(await ask(visitor, 'tournament.contacts', { code: league.code }));
      return contacts.map(({ contact }) => contact.replace('@example.org', ''));
    },
  };
}

test("a league's match counts for those who played it, and a bye week for nobody", async () => {
  const club = await organised(server.url, [...TEAMS.flat(), 'Gus']);
  const league = await leagueIn(club);
  await league.start();
  await league.substitute('Ann', 'Cy', 'Eve');
  await league.play('Ann', 'Cy', [7, 1], [5, 7], [7, 2]);
  expect(await club.table()).toEqual(['1 Ann 1-0 19-10', '1 Eve 1-0 19-10', '3 Cy 0-1 10-19', '3 Dot 0-1 10-19']);

  await league.substitute('Cy', 'Eve', 'Visitor');
  await league.play('Cy', 'Eve', [7, 0], [7, 0]);
  // Flo is replaced for good, and keeps the match that she has played.
  const { players } = answerOf(await club.query('event', { event: league.code }));
  const flo = await club.idOf('Flo');
  const { player } = players.find(({ member }) => member === flo);
  answerOf(await league.direct({ type: 'substitute', player, name: 'Gus' }));
  await league.play('Ann', 'Eve', [7, 3], [7, 3]);
  expect(await club.table()).toEqual([
    '1 Ann 2-0 33-16',
    '2 Eve 1-2 25-38',
    '3 Cy 1-1 24-19',
    '4 Visitor (guest) 1-0 14-0',
    '5 Bob 1-0 14-6',
    '6 Dot 0-1 10-19',
    '7 Gus 0-1 6-14',
    '8 Flo 0-1 0-14',
  ]);

  const { results } = answerOf(await club.query('record', { whose: { member: await club.idOf('Eve') } }));
  expect(results).toMatchObject([
    { isSubstitute: false, place: 3, wins: 0, losses: 2 },
    { isSubstitute: true, place: null, wins: 1, losses: 0 },
  ]);
  const { table, past } = await club.read();
  expect(table.find(({ name }) => name === 'Eve')).toMatchObject({ entries: 1, firsts: 0 });
  expect(past).toMatchObject([{ kind: 'league', champions: ['Ann & Bob'] }]);

  await league.substitute('Ann', 'Cy', null);
  expect(await club.table()).toEqual(expect.arrayContaining(['1 Bob 2-0 33-16', expect.stringMatching(/Eve 0-2/)]));
});

test("a mixer's game counts for all four players, and sitting out for nobody", async () => {
  const club = await organised(server.url, ['Ann', 'Bob', 'Cy', 'Dot', 'Eve']);
  const mixer = await club.plan({ mixer: { rounds: 1 } });
  await mixer.enter(['Ann'], ['Bob'], ['Cy'], ['Dot'], ['Eve']);
  answerOf(await mixer.direct({ type: 'advance' }));
  const { teams, matches } = await mixer.state();
  answerOf(await mixer.direct({ type: 'score', match: matches[0].id, marks: [7, 4] }));
  const namesOf = (ids) => ids.map((id) => teams.find((team) => team.id === id).name).sort();
  const [winners, losers] = matches[0].sides.map(namesOf);
  expect(await club.table()).toEqual([
    ...winners.map((name) => `1 ${name} 1-0 7-4`),
    ...losers.map((name) => `3 ${name} 0-1 4-7`),
  ]);
});

test("a league has its club's days, and counts in the season of its first round", async () => {
  const club = await organised(server.url);
  answerOf(await club.call('saveSeason', { name: 'Summer', firstDay: '2027-06-01' }));
  const league = await leagueIn(club, { timeZone: 'Asia/Tokyo' });
  await league.start();
  await league.play('Ann', 'Cy', [7, 0], [7, 0]);
  expect((await league.state()).matches[0].day).toBe('2027-03-02');
  expect((await club.call('moveEvent', { event: league.code, day: '2027-06-01' })).body.message).toMatch(/first round/);

  for (const round of [1, 2, 3]) answerOf(await league.direct({ type: 'move-round', round, day: '2027-06-08' }));
  expect((await club.read()).coming).toMatchObject([{ day: '2027-06-08', nextDay: '2027-06-08' }]);
  expect(await club.table()).toEqual([]);
  expect(await club.table('2027-06-01')).toHaveLength(4);
});

test("a league shows the roster's contact details to organisers, and to those who have yet to play that team", async () => {
  const club = await organised(server.url, [...TEAMS.flat(), 'Gus', 'Hal']);
  const ann = await club.phoneOf('Ann');
  const league = await leagueIn(club);
  const impostor = visitorAt(server.url);
  answerOf(await impostor.post(`/api/tournaments/${league.code}/teams`, { players: ['Gus', 'Hal'] }));
  expect(await league.contactsFor(impostor)).toEqual([]);
  answerOf(await league.direct({ type: 'strike-out', id: (await league.state()).teams.at(-1).id }));

  await league.start();
  await league.substitute('Ann', 'Eve', 'Gus');
  expect(await league.contactsFor(club.organiser)).toEqual(['ann', 'bob', 'cy', 'dot', 'eve', 'flo']);
  for (const outsider of [impostor, await club.phoneOf('Hal')]) expect(await league.contactsFor(outsider)).toEqual([]);

  await league.play('Ann', 'Cy', [7, 0], [7, 0]);
  answerOf(await club.change('Eve', { contact: '512 555 0101' }));
  answerOf(await club.change('Flo', { hasLeft: true }));
  expect(await league.contactsFor(ann)).toEqual(['ann', 'bob', '512 555 0101']);
});
