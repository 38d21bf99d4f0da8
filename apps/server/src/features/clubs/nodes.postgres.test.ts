import { afterAll, beforeAll, expect, test } from 'vitest';
import { answerOf, organised } from '../../testing/club.ts';
import { testCluster } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';

let nodes;
beforeAll(async () => {
  nodes = await testCluster(2);
});
afterAll(() => nodes.close());

test('two organisers on two nodes cannot remove each other at once', async () => {
  const club = await organised(nodes[0].url, ['Ann']);
  const ann = await club.phoneOf('Ann', visitorAt(nodes[1].url));
  answerOf(await club.change('Ann', { isOrganiser: true }));
  const olivesId = await club.idOf('Olive');
  const annsId = await club.idOf('Ann');
  const remove = (member, by) => club.call('changeMember', { member, changes: { isOrganiser: false } }, by);
  const answers = await Promise.all([remove(annsId, club.organiser), remove(olivesId, ann)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 403]);
  expect((await club.read()).organisers).toHaveLength(1);
});

test('scores that race with each other and with the roster all reach the table', async () => {
  const club = await organised(nodes[0].url);
  const elsewhere = visitorAt(nodes[1].url, club.organiser.cookies);
  const lineups = Array.from({ length: 12 }, (_, team) => [`Ann ${team}`, `Bob ${team}`]);
  const event = await club.plan({ qualifying: { rounds: 2 } });
  await event.enter(...lineups);
  await event.direct({ type: 'advance' });
  const { matches } = await event.state();
  const either = (index) => (index % 2 ? elsewhere : club.organiser);
  const answers = await Promise.all([
    ...matches.map(({ id }, index) => event.direct({ type: 'score', match: id, marks: [7, 1] }, either(index))),
    ...lineups.map((names, index) =>
      club.call('addMembers', { members: names.map((name) => ({ name })) }, either(index)),
    ),
  ]);
  answers.forEach(answerOf);
  const { table } = await club.read({}, elsewhere);
  expect(table.filter(({ member }) => member)).toHaveLength(24);
  expect(table.map(({ marksFor }) => marksFor)).toEqual([...Array(12).fill(7), ...Array(12).fill(1)]);
});
