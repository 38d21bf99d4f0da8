import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, refusal } from '../../testing/checks.ts';
import { playUntil, seatOf } from '../../testing/rest-player.ts';
import { testServer } from '../../testing/test-server.ts';
import { directed, reservedFor } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

test('over REST each team is one player, and each match has its sides', async () => {
  const { path, director, read, advance, score } = await directed(server.url, { venue: 'hall', mixer: { rounds: 2 } });
  await director.post(`${path}/teams/import`, { csv: 'Name\nAnn\nBo\nCy\nDi\n=Ed' });
  expect(refusal(await director.post(`${path}/teams`, { players: ['Flo', 'Gus'] }))).toEqual([400, 'invalid-format']);
  const { teams, matches, sittingOut } = await advance();
  const [{ id, sides }] = matches;
  expect(teams.map(({ players }) => players)).toEqual([['Ann'], ['Bo'], ['Cy'], ['Di'], ['=Ed']]);
  expect([...sides.flat(), ...sittingOut[0]].sort()).toEqual(teams.map((team) => team.id).sort());

  await director.post(`${path}/teams`, { players: ['Flo'] });
  await score(id, [2, 7], director, { teams: matches[0].teams });
  await director.send('PATCH', `${path}/teams/${sides[0][0]}`, { gone: true });
  const second = await advance();
  expect(second.standings.slice(0, 2)).toMatchObject(Array(2).fill({ place: 1, wins: 1, marksFor: 7 }));
  expect(
    second.standings
      .slice(0, 2)
      .map(({ team }) => team)
      .sort(),
  ).toEqual(sides[1].toSorted());
  expect(second.matches[1].sides.flat()).toContain(second.teams[5].id);
  expect(second.matches[1].sides.flat()).not.toContain(sides[0][0]);

  await director.post(`${path}/matches/q2-1/call-off`);
  expect((await read()).status).toBe('over');
  const sheet = await (await fetch(`${server.url}${path}/standings.csv`)).text();
  expect(sheet).toMatch(/^Place,Player,Wins,Losses,Marks for,Marks against\r\n/);
  expect(sheet).toContain(`"'=Ed"`);
});

test('online, bots fill the table of two players, who are opponents, and its result arrives by itself', async () => {
  const rules = { preset: 'tournament', allPass: 'forced' };
  const mixer = await directed(server.url, {
    venue: 'online',
    mixer: { rounds: 1, botsFill: true },
    marksToWin: 1,
    rules,
  });
  const people = [visitorAt(server.url), visitorAt(server.url)];
  for (const [index, person] of people.entries()) await person.post(`${mixer.path}/teams`, { players: [`P${index}`] });
  const [{ roomCode, sides }] = (await mixer.advance()).matches;
  expect(sides.map(([, partner]) => partner)).toEqual([null, null]);
  const { view } = await people[0].query(`room.look?input=${JSON.stringify({ code: roomCode })}`);
  expect(view.booking.eventKind).toBe('mixer');
  await playUntil(await Promise.all(people.map(async (person) => seatOf(person, await reservedFor(person, roomCode)))));
  await eventually(async () => expect((await mixer.read()).standings).toMatchObject([{ wins: 1 }, { losses: 1 }]));
});
