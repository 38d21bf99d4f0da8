// The hands are played by today's bots, so nothing here depends on which moves those choose.
import { parseMatch, viewFor } from '@42/engine';
import { dateOf, dayOf } from '@42/protocol';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tidy } from '../../../app/tidy.ts';
import { eventually } from '../../../testing/checks.ts';
import { dailyEntry } from '../../../testing/daily-hands.ts';
import { member, signIn } from '../../../testing/member.ts';
import { ask, save } from '../../../testing/study.ts';
import { testClock } from '../../../testing/test-clock.ts';
import { testServer } from '../../../testing/test-server.ts';
import { visitorAt } from '../../../testing/visitor.ts';
import { dailyResults } from '../schema.ts';
import { whyClosed } from './enter.ts';

const DATE = '2027-03-02';
const DAY = 24 * 60 * 60 * 1000;

const lastLegal = ({ legal }) => legal.at(-1);

let server;
let meek;
let bold;
beforeAll(async () => {
  server = await testServer({ LOG_LEVEL: 'silent' }, { clock: testClock(Date.parse(`${DATE}T18:00Z`)) });
  meek = dailyEntry(DATE);
  bold = dailyEntry(DATE, { player: lastLegal });
});
afterAll(() => server.close());

const boardOf = (visitor) => ask(visitor, 'study.dailyBoard', { date: DATE });

const judged = (visitor) =>
  eventually(async () => {
    const board = await boardOf(visitor);
    expect(board.verdict).not.toBe('waiting');
    return board;
  });

async function played(visitor, entry) {
  await save(visitor, entry);
  return judged(visitor);
}

const scoreOf = ({ won, record }) => ({ won, points: viewFor(parseMatch(record), 'public').points['north-south'] });

test('friends see each other by name and hand, and strangers only what each has made public', async () => {
  const [ann, bob, shy, rude, foe, banned] = await Promise.all(
    ['Ann', 'Bob', 'Shy', 'Rude', 'Foe', 'Banned'].map((name) => member(server, name)),
  );
  await ann.trpc('friend.add', { id: bob.id });
  await bob.trpc('friend.add', { id: ann.id });
  await ann.trpc('friend.add', { id: rude.id });
  await foe.trpc('stranger.blockAccount', { id: ann.id });
  for (const each of [bob, shy]) await each.setStored({ isPrivate: true });
  await rude.setStored({ username: null, name: 'Big Shit' });
  const annsPage = await ann.openPage();
  await played(bob, { ...bold, won: !bold.won });
  await eventually(() => expect(annsPage.changes).toContain('daily'));
  await annsPage.close();
  await Promise.all([shy, rude, foe, banned, visitorAt(server.url)].map((each) => played(each, meek)));
  await banned.setStored({ isActive: false });

  expect(await boardOf(ann)).toEqual({ verdict: null, record: null, others: null });
  const { others } = await played(ann, meek);
  expect(others).toMatchObject({ players: 6, winners: 5 * meek.won + bold.won });
  expect(others.friends.toSorted((one, other) => one.name.localeCompare(other.name))).toMatchObject([
    { name: 'Ann', isOwn: true, ...scoreOf(meek) },
    { name: 'Bob', isOwn: false, record: bold.record, ...scoreOf(bold) },
  ]);
  const strangers = others.leaders.filter(({ record }) => !record).map(({ name }) => name);
  expect(strangers.sort()).toEqual(['Big ****', null, null]);

  const worths = others.leaders.map(({ won, points }) => 100 * won + points);
  expect(worths).toEqual(worths.toSorted((one, other) => other - one));
  const everyone = [...Array(5).fill(meek), bold].map(scoreOf).map(({ won, points }) => 100 * won + points);
  const places = worths.map((worth) => 1 + everyone.filter((other) => other > worth).length);
  expect(others.leaders.map(({ place }) => place)).toEqual(places);
});

test('a second result for a day is not listed, whether it is sent or comes with a guest who signs in', async () => {
  const cy = await member(server, 'Cy');
  await played(cy, meek);
  expect((await save(cy, meek)).body.unlisted).toEqual([]);
  expect((await save(cy, bold)).body.unlisted).toEqual([{ date: DATE, why: 'second-try' }]);
  const { players } = (await boardOf(cy)).others;

  const tablet = visitorAt(server.url);
  await save(tablet, bold);
  await signIn(tablet, 'Cy');
  await server.services.handovers.catchUp();
  expect(await boardOf(tablet)).toMatchObject({ verdict: 'listed', record: meek.record, others: { players } });
});

test("a guest's result becomes their new account's, and goes with it", async () => {
  const guest = visitorAt(server.url);
  await save(guest, meek);
  const dee = await member(server, 'Dee', guest);
  expect((await judged(dee)).others.friends).toMatchObject([{ name: 'Dee', isOwn: true }]);
  expect((await dee.query('account.download')).dailyResults).toMatchObject([{ date: DATE, verdict: 'listed' }]);
  await dee.trpc('account.remove');
  await server.services.handovers.catchUp();
  expect(await server.services.db.select().from(dailyResults)).not.toContainEqual(
    expect.objectContaining({ person: dee.id }),
  );
});

const rewritten = (from, to) => () => ({ ...meek, record: meek.record.replace(from, to) });

test.each([
  ['is nonsense', 'unplayable', rewritten(/.*/s, 'I won\u0000')],
  ['stops short', 'unplayable', rewritten(/trick .*\n$/, '')],
  ['plays a domino twice', 'unplayable', rewritten(/(trick .*\n)trick .*\n$/, '$1$1')],
  ['has other rules', 'unplayable', rewritten('marks=1', 'marks=2')],
  [
    'is of another day',
    'other-deal',
    () => ({ ...dailyEntry(dateOf(dayOf(DATE) - 1), { others: lastLegal }), date: DATE }),
  ],
  ['has the bots play as they never would', 'other-bots', () => dailyEntry(DATE, { others: lastLegal })],
])('a record that %s is refused, uses up the try, and shows nothing of the others', async (_fault, verdict, entry) => {
  const guest = visitorAt(server.url);
  expect(await played(guest, entry())).toMatchObject({ verdict, others: null });
  expect(await played(guest, meek)).toMatchObject({ verdict, others: null });
});

test.each([
  ['2027-03-01T08:59Z', 'too-early'],
  ['2027-03-02T00:00+14:00', null],
  ['2027-03-09T23:59-12:00', null],
  ['2027-03-10T00:00-12:00', 'too-late'],
])('at %s, the reason that the list of March 2 is closed is %s', (time, why) => {
  expect(whyClosed(DATE, Date.parse(time))).toBe(why);
});

test('a result for a day that has not begun is kept in the log, and its player is told', async () => {
  const guest = visitorAt(server.url);
  const early = { ...meek, date: '2027-03-04' };
  expect((await save(guest, early)).body.unlisted).toEqual([{ date: early.date, why: 'too-early' }]);
  expect(await ask(guest, 'study.log', { account: null })).toEqual([early]);
  expect(await ask(guest, 'study.dailyBoard', { date: early.date })).toMatchObject({
    verdict: 'too-early',
    others: null,
  });
});

test('after the bots have changed, a result that was listed stays so, beside those of its own deal', async () => {
  const before = visitorAt(server.url);
  const after = visitorAt(server.url);
  const board = await played(before, meek);
  const { bots } = server.services;
  const { dealOfDay } = bots;
  bots.dealOfDay = (day) => dealOfDay(day + 1);
  const newBoard = await played(after, { ...dailyEntry(dateOf(dayOf(DATE) + 1)), date: DATE });
  expect(newBoard).toMatchObject({ verdict: 'listed', others: { players: 1 } });
  expect((await save(before, meek)).body.unlisted).toEqual([]);
  expect(await boardOf(before)).toEqual(board);
  bots.dealOfDay = dealOfDay;
});

test('a replay that fails is tried again, and a list is tidied away after a month', async () => {
  const { bots } = server.services;
  const { dealOfDay } = bots;
  const guest = visitorAt(server.url);
  await new Promise((resolve) => {
    bots.dealOfDay = async () => {
      bots.dealOfDay = dealOfDay;
      resolve();
      throw new Error('The thread died');
    };
    void save(guest, dailyEntry(DATE, { others: lastLegal }));
  });
  expect(await boardOf(guest)).toMatchObject({ verdict: 'waiting', others: null });
  server.clock.skip(DAY);
  expect((await judged(guest)).verdict).toBe('other-bots');

  server.clock.skip(10 * DAY);
  expect((await save(visitorAt(server.url), meek)).body.unlisted).toEqual([{ date: DATE, why: 'too-late' }]);
  server.clock.skip(20 * DAY);
  await tidy(server.services);
  expect(await boardOf(guest)).toEqual({ verdict: 'too-late', record: null, others: null });
});
