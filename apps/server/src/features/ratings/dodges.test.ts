// Ways to keep a loss off a rating, tried through the API. `simulation.test.ts` shows what they would come to over time.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ratings } from '../../core/ratings/schema.ts';
import { eventually, refusal } from '../../testing/checks.ts';
import { member, signIn } from '../../testing/member.ts';
import { playOut, RATED, tableOf } from '../../testing/one-hand.ts';
import { host, playUntil, seatOf, turnIn } from '../../testing/rest-player.ts';
import { testServer } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';

const DAY = 24 * 60 * 60_000;

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const ratingOf = async (visitor) => (await visitor.get('/api/user/rating')).body;
const matchesOf = (visitors) => Promise.all(visitors.map(async (visitor) => (await ratingOf(visitor)).matches));
const members = (prefix) => Promise.all([1, 2, 3, 4].map((number) => member(server, prefix + number)));
const untilDealt = (seats) =>
  playUntil(seats, ({ gameState }) => gameState.phase !== 'shuffling' && gameState.phase !== 'waiting');
const viewOf = async (seat) => (await seat.trpc('room.attend', { code: seat.code })).body.view;

async function established(name, mu) {
  const account = await member(server, name);
  await server.services.db
    .insert(ratings)
    .values({ userId: account.id, mu, sigma: 100, provisional: false, matches: 50 });
  return account;
}

async function soloAtOwnTurn(visitor) {
  const seat = await host(server.url, { ...RATED, gameMode: 'single_player' }, visitor);
  await playUntil([seat], turnIn('bidding'));
  return seat;
}

test('while a solo match is unfinished the next is unrated, until the first is given up', async () => {
  const ann = await member(server, 'Closer');
  const first = await soloAtOwnTurn(ann);
  expect(await ann.query('rating.unfinishedBotMatch')).toMatchObject({
    roomCode: first.code,
    playerId: first.playerId,
  });
  const second = await soloAtOwnTurn(ann);
  expect(await viewOf(second)).toMatchObject({ isRated: false, you: { stake: 'unfinished-match' } });
  await playOut([second]);
  expect(await matchesOf([ann])).toEqual([0]);

  await first.call('leave');
  expect(await ratingOf(ann)).toMatchObject({ matches: 1, rating: expect.toSatisfy((rating) => rating < 1500) });
  expect(await ann.query('rating.unfinishedBotMatch')).toBe(null);
  await playOut([await soloAtOwnTurn(ann)]);
  expect(await matchesOf([ann])).toEqual([2]);
});

test('of solo matches that are dealt at once, exactly one is rated', async () => {
  const ann = await member(server, 'Juggler');
  const seats = await Promise.all([1, 2, 3, 4, 5].map(() => soloAtOwnTurn(ann)));
  const views = await Promise.all(seats.map(viewOf));
  expect(views.filter(({ isRated }) => isRated)).toHaveLength(1);
});

test('signing in during a match rates no older account, but making one does', async () => {
  await member(server, 'Older');
  const [latecomer, newcomer] = [1, 2].map(() => visitorAt(server.url));
  await server.services.db.execute(`update users set created_at = now() - interval '1 day'`);
  const seats = [await soloAtOwnTurn(latecomer), await soloAtOwnTurn(newcomer)];
  await signIn(latecomer, 'Older');
  await member(server, 'Newer', newcomer);
  for (const seat of seats) await playOut([seat]);
  expect(await matchesOf([latecomer, newcomer])).toEqual([0, 1]);
});

test("a window that signs in to its partner's account voids the match for nobody", async () => {
  const [north, east, , west] = await members('Voider');
  const window = visitorAt(server.url);
  const seats = await tableOf(server.url, [north, east, window, west]);
  await untilDealt(seats);
  await signIn(window, 'Voider1');
  // Nobody holds the guest's seat any more, so a bot soon plays it.
  const skipping = setInterval(() => server.clock.skip(1000), 100);
  await playOut(seats.toSpliced(2, 1)).finally(() => clearInterval(skipping));
  // The skipped time also cuts short the last answer's wait for the ratings.
  await eventually(async () => expect(await matchesOf([north, east, west])).toEqual([1, 1, 1]));
});

test('a favourite loses as much by walking out as by losing, and so does the partner who came along', async () => {
  const tableFor = (prefix) =>
    Promise.all([1750, 1500, 1750, 1500].map((mu, index) => established(prefix + index, mu)));
  const walkers = await tableFor('Walker');
  const [leaving, ...staying] = await tableOf(server.url, walkers);
  await untilDealt([leaving]);
  await leaving.call('leave');
  const afterWalking = await Promise.all(walkers.map(ratingOf));
  expect(afterWalking.map(({ rating }) => rating)).toEqual([1743, 1500, 1743, 1500]);
  await playOut(staying);
  expect(await matchesOf(walkers)).toEqual([51, 51, 51, 51]);

  // North bids two marks, whatever it holds, until that loses.
  for (let tries = 0, hasLost = false; !hasLost; tries++) {
    const losers = await tableFor(`Loser${tries}-`);
    const seats = await tableOf(server.url, losers);
    await playUntil(seats, (room, seat) => seat === seats[0] && turnIn('bidding')(room, seat));
    await seats[0].call('bid', { bid: 84 });
    hasLost = !(await playOut(seats));
    if (hasLost) expect((await ratingOf(losers[0])).rating).toBe(afterWalking[0].rating);
  }
});

test('a partner whom Play Now chose may leave after the walker, at no cost', async () => {
  const four = await members('Seeker');
  const seats = [];
  for (const [index, visitor] of four.entries()) {
    seats.push(seatOf(visitor, await visitor.post('/api/play-now', { playerName: `Seeker ${index}` })));
  }
  await untilDealt(seats);
  for (const seat of seats.slice(0, 2)) await seat.call('leave');
  expect(await matchesOf(four)).toEqual([1, 0, 0, 0]);
  const played = async (visitor) => (await visitor.profile()).multiplayerGamesPlayed;
  expect([await played(four[0]), await played(four[1])]).toEqual([1, 0]);
});

test('a rated match takes no newcomer', async () => {
  const { code } = await soloAtOwnTurn(await member(server, 'Alone'));
  const asked = await visitorAt(server.url).trpc('room.enter', { code, name: 'Friend', seat: 'east' });
  expect(refusal(asked)).toEqual([409, 'already-started']);
});

test('a match that was closed is a walk-out after seven days, though nobody opens it and the server restarts', async () => {
  const ann = await member(server, 'Sleeper');
  await soloAtOwnTurn(ann);
  await server.restart();
  server.clock.skip(7 * DAY + 60_000);
  await eventually(async () => expect(await matchesOf([ann])).toEqual([1]));
  expect((await ratingOf(ann)).rating).toBeLessThan(1500);
  expect(await ann.query('rating.unfinishedBotMatch')).toBe(null);
});
