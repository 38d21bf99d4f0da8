import { afterAll, beforeAll, expect, test } from 'vitest';
import { results } from '../results/schema.ts';
import { refusal } from '../testing/checks.ts';
import { member, signIn } from '../testing/member.ts';
import { playOut, RATED, tableOf } from '../testing/one-hand.ts';
import { host, playUntil } from '../testing/rest-player.ts';
import { testServer } from '../testing/test-server.ts';
import { visitorAt } from '../testing/visitor.ts';
import { rebuildRatings } from './keep.ts';
import { ratingChanges, ratings } from './schema.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const ratingOf = async (visitor) => (await visitor.get('/api/user/rating')).body;
const members = (prefix) => Promise.all([1, 2, 3, 4].map((number) => member(server, prefix + number)));
const directionOf = async (visitor) => Math.sign((await ratingOf(visitor)).rating - 1500);
const solo = async (visitor, payload) =>
  playOut([await host(server.url, { ...payload, gameMode: 'single_player' }, visitor)]);

test('a match lifts its winners and lowers its losers, once', async () => {
  const four = await members('Mover');
  expect(await ratingOf(four[0])).toEqual({ rating: 1500, provisional: true, matches: 0 });
  const sign = (await playOut(await tableOf(server.url, four))) ? 1 : -1;
  await server.services.db.update(results).set({ unread: true });
  await server.services.results.catchUp();
  expect(await Promise.all(four.map(directionOf))).toEqual([sign, -sign, sign, -sign]);
  expect(await ratingOf(four[0])).toMatchObject({ provisional: true, matches: 1 });
  expect(await four[0].query('rating.top')).toHaveLength(4);
  expect(refusal(await visitorAt(server.url).get('/api/user/rating'))).toEqual([401, 'signed-out']);
});

test('solo play is rated, but not with hints, nor when one person holds two seats', async () => {
  const ann = await member(server, 'Soloist');
  await solo(ann, { maxMarks: 1 });
  await playOut(await tableOf(server.url, [ann, ann], { ...RATED, gameMode: 'two_players' }));
  expect((await ratingOf(ann)).matches).toBe(0);
  await solo(ann, RATED);
  expect((await ratingOf(ann)).matches).toBe(1);
});

test("walking out is the walker's loss, and never the partner's", async () => {
  const [walker, ...others] = await members('Walker');
  const partner = others[1];
  for (let hasLost = false; !hasLost; ) {
    const before = await ratingOf(partner);
    const [leaving, ...staying] = await tableOf(server.url, [walker, ...others]);
    await playUntil([leaving], ({ gameState }) => gameState.phase === 'bidding');
    await leaving.call('leave');
    hasLost = !(await playOut(staying));
    expect(Math.sign((await ratingOf(partner)).rating - before.rating)).toBe(hasLost ? 0 : 1);
  }
  expect(await directionOf(walker)).toBe(-1);
  expect((await ratingOf(others[0])).matches).toBe((await ratingOf(walker)).matches);
});

test("a guest's matches rate a new account, but cannot be picked for an old one", async () => {
  const [first, second] = [visitorAt(server.url), visitorAt(server.url)];
  await solo(first, RATED);
  await member(server, 'Heir', first);
  await solo(second, RATED);
  await signIn(second, 'Heir');
  expect((await ratingOf(second)).matches).toBe(1);
});

test('ratings that are rebuilt from the results are the same', async () => {
  const [{ db }, four] = [server.services, await members('Rebuilt')];
  for (const order of [four, four.toReversed()]) await playOut(await tableOf(server.url, order));
  const stored = async () => [
    await db.select().from(ratings).orderBy(ratings.userId),
    await db.select().from(ratingChanges).orderBy(ratingChanges.result, ratingChanges.seat),
  ];
  const before = await stored();
  await db.update(ratings).set({ mu: 0 });
  await db.delete(ratingChanges);
  expect((await rebuildRatings(db)).players).toBe(before[0].length);
  expect(await stored()).toEqual(before);
});
