import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { calls } from '../../core/people/calls-schema.ts';
import { eventually } from '../../testing/checks.ts';
import { testCluster } from '../../testing/test-server.ts';
import { directed } from '../../testing/tournament.ts';
import { visitorAt } from '../../testing/visitor.ts';
import { refereeAll } from './referee.ts';

const DAY = 24 * 60 * 60_000;

let nodes;
beforeAll(async () => {
  nodes = await testCluster(2);
});
afterAll(() => nodes.close());

test('two nodes make one draw, lose none of the scores that race, and tell each other', async () => {
  const hall = await directed(nodes[0].url, { venue: 'hall', qualifying: { rounds: 2 } });
  await hall.addTeams(24);
  const directors = nodes.map(({ url }) => visitorAt(url, hall.director.cookies));
  const news = [];
  const draws = await Promise.all(directors.map((director) => director.post(`${hall.path}/advance`)));
  expect(draws.map(({ status }) => status).sort()).toEqual([200, 409]);
  await Promise.all((await hall.inPlay()).map(({ id }, index) => hall.score(id, [7, 1], directors[index % 2])));
  expect((await hall.read()).matches.map(({ marks }) => marks)).toEqual(Array(12).fill([7, 1]));

  const { trpc, close } = directors[1].connect();
  trpc.tournament.follow.subscribe({ code: hall.code }, { onData: (each) => news.push(each) });
  await eventually(() => expect(news).toHaveLength(1));
  await hall.advance();
  await eventually(() => expect(JSON.stringify(news[1])).toContain('q2-1'));
  await close();
});

test("two nodes open one table for a league's match, keep arrangements that race, and remind each player once", async () => {
  const noon = Math.ceil(nodes[0].clock.now() / DAY) * DAY + 3.5 * DAY;
  const firstDay = new Date(noon + DAY).toISOString().slice(0, 10);
  const league = await directed(nodes[0].url, { venue: 'hall', league: { rounds: 2, firstDay, timeZone: 'UTC' } });
  await league.addTeams(2);
  const browsers = await league.claimAll();
  const [{ teams }] = (await league.advance()).matches;
  const captains = teams.map((team, index) => visitorAt(nodes[index].url, browsers[team][0].cookies));
  const match = `${league.path}/matches/q2-1`;
  const opened = await Promise.all(captains.map((captain) => captain.post(`${match}/online`)));
  const [one, other] = opened.map(({ body }) => body.tournament.matches[1].roomCode);
  expect([one, other]).toEqual([expect.any(String), one]);
  await Promise.all(
    captains.map((captain, index) =>
      captain.send('PUT', `${match}/substitute`, { team: teams[index], place: 1, name: `Sam ${index}` }),
    ),
  );
  expect((await league.read()).lineupChanges).toHaveLength(2);

  for (const { clock } of nodes) clock.skip(noon - clock.now());
  await Promise.all(nodes.map(({ services }) => refereeAll(services)));
  expect(await nodes[0].services.db.$count(calls, eq(calls.title, 'You play tomorrow'))).toBe(4);
});
