import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { eventually, refusal } from '../../testing/checks.ts';
import { member } from '../../testing/member.ts';
import { RATED, tableOf } from '../../testing/one-hand.ts';
import { guest, host, seatOf } from '../../testing/rest-player.ts';
import { testServer } from '../../testing/test-server.ts';
import { visitorAt } from '../../testing/visitor.ts';
import { botsFor, chooseTable } from './choose.ts';

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());
// So that no table of an earlier test is still waiting.
beforeEach(() => server.clock.skip(20 * 60_000));

const newcomer = () => visitorAt(server.url);
const ask = (visitor, playerName = 'Player') => visitor.post('/api/play-now', { playerName });
const playNow = async (visitor = newcomer(), name) => seatOf(visitor, await ask(visitor, name));
const listed = async () => (await newcomer().get('/api/tables')).body.tables;
const namesAt = async (seat) => (await seat.read()).players.map(({ name }) => name);

describe('the open tables', () => {
  test('have every house rule, even those that release 2 did not store', async () => {
    const { code } = await host(server.url, { listed: true });
    await server.services.db.execute(sql`
      update rooms set listing = listing #- '{settings,rules,plungeLead}' #- '{settings,rules,markSteps}'
      where code = ${code}`);
    expect(await listed()).toMatchObject([{ rules: { plungeLead: 'partner', markSteps: 'one' } }]);
  });

  test('are those that were listed, with their rules, players and free seats, and no other', async () => {
    const hidden = await host(server.url);
    const open = await host(server.url, { listed: true, gameMode: 'three_players', aiDifficulty: 'medium' });
    const reply = await newcomer().get('/api/tables');
    expect(reply.body.tables).toMatchObject([
      {
        ...{
          roomCode: open.code,
          playing: false,
          rated: false,
          preset: 'classic',
          freeSeats: ['east', 'south', 'west'],
        },
        players: [
          { name: 'North', rating: null },
          { botLevel: 'medium', rating: 1500 },
        ],
      },
    ]);
    expect(JSON.stringify(reply.body)).not.toMatch(new RegExp(`${hidden.code}|people`));
    const setListed = (seat, isListed) =>
      seat.trpc('room.act', { code: seat.code, command: { type: 'set-listed', isListed } });
    await setListed(open, false);
    await setListed(hidden, true);
    expect(await listed()).toMatchObject([{ roomCode: hidden.code }]);
    await hidden.call('leave');
    expect(await listed()).toEqual([]);
  });

  test('lose a table whose players have gone, and keep one with a screen open', async () => {
    const gone = await host(server.url, { listed: true });
    const watched = await host(server.url, { listed: true });
    const tab = await watched.watch({ code: watched.code });
    const { trpc, close } = newcomer().connect();
    const news = [];
    trpc.finding.followTables.subscribe(undefined, { onData: (each) => news.push(each) });
    await eventually(() => expect(Object.keys(news[0].whole.tables)).toHaveLength(2));
    server.clock.skip(7000);
    await eventually(async () =>
      expect((await server.services.rooms.read(gone.code)).players[0].presence).toBe('away'),
    );
    server.clock.skip(61_000);
    await eventually(async () => expect(await listed()).toMatchObject([{ roomCode: watched.code }]));
    await eventually(() => expect(news.length).toBeGreaterThan(1));
    await Promise.all([tab.close(), close()]);
  });

  test('give the last seat to one of two who ask at once', async () => {
    const { code } = await host(server.url, { listed: true, gameMode: 'two_players' });
    const enter = (name) => newcomer().trpc('room.enter', { code, name, seat: 'empty' });
    expect((await Promise.all(['Ann', 'Bob'].map(enter))).map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await server.services.rooms.read(code)).players).toHaveLength(4);
  });
});

describe('Play Now', () => {
  test('seats nine who ask at once at three tables, starts the full ones, and lists none', async () => {
    const seats = await Promise.all(Array.from({ length: 9 }, () => playNow()));
    const tables = [...new Set(seats.map(({ code }) => code))].map((code) =>
      seats.filter((seat) => seat.code === code),
    );
    expect(tables.map(({ length }) => length).sort()).toEqual([1, 4, 4]);
    const [full] = tables.find(({ length }) => length === 4);
    await eventually(async () => expect((await full.read()).gameState.phase).not.toBe('waiting'));
    expect((await listed()).filter(({ roomCode }) => seats.some(({ code }) => code === roomCode))).toEqual([]);
  });

  test('answers a double tap with the same seat, even once the match has begun', async () => {
    const ann = await member(server, 'Tapper');
    const [first, second] = await Promise.all([playNow(ann), playNow(ann)]);
    const tab = await ann.watch({ code: first.code });
    server.clock.skip(15_000);
    await eventually(() => expect(tab.view.players).toHaveLength(4));
    expect([second.playerId, (await playNow(ann)).playerId]).toEqual([first.playerId, first.playerId]);
    expect(tab.view).toMatchObject({ settings: { preset: 'tournament' }, terms: { turnSeconds: 30 } });
    await tab.close();
  });

  test('leaves no ghost of someone who went while waiting', async () => {
    const ghost = await playNow(newcomer(), 'Ghost');
    server.clock.skip(11_000);
    await eventually(async () => expect((await ghost.get('/api/user/tables')).body.tables).toEqual([]));
    expect(await namesAt(await playNow(newcomer(), 'Ann'))).toEqual(['Ann']);
  });

  test('seats a pair as partners, against another pair', async () => {
    async function pair(hostName) {
      const one = await host(server.url, { hostName });
      const alone = await one.trpc('finding.playNowTogether', { code: one.code });
      expect(refusal(alone)).toEqual([409, 'not-a-pair']);
      const other = await guest(server.url, one.code, `${hostName} Too`);
      await one.trpc('finding.playNowTogether', { code: one.code });
      return (await other.query(`room.look?input={"code":"${one.code}"}`)).view.nextRoom;
    }
    const code = await pair('Ann');
    const same = await pair('Bob');
    const { players } = await server.services.rooms.read(code);
    expect([same, players.map(({ name, seat }) => `${name} ${seat}`)]).toEqual([
      code,
      ['Ann north', 'Ann Too south', 'Bob east', 'Bob Too west'],
    ]);
    server.clock.skip(7000);
    const presences = async () => (await server.services.rooms.read(code)).players.map(({ presence }) => presence);
    await eventually(async () => expect(await presences()).toEqual(Array(4).fill('away')));
  });

  test('never seats together two of whom one has blocked the other', async () => {
    const ann = await playNow();
    const bob = await playNow();
    await ann.trpc('stranger.block', { code: ann.code, playerId: bob.playerId });
    await bob.call('leave');
    expect((await playNow(bob)).code).not.toBe(ann.code);
    await ann.call('leave');
    expect(await namesAt(await playNow(ann))).toHaveLength(1);
  });

  test('makes someone wait who keeps walking out', async () => {
    const walker = newcomer();
    for (const _ of [1, 2])
      await (await tableOf(server.url, [walker, newcomer()], { ...RATED, gameMode: 'two_players' }))[0].call('leave');
    const refused = await ask(walker, 'Walker');
    expect([...refusal(refused), refused.body.message]).toEqual([
      409,
      'walked-out',
      expect.stringContaining('2 minutes'),
    ]);
    server.clock.skip(120_000);
    expect((await ask(walker)).status).toBe(200);
  });

  test('chooses the nearest rating, where there is a choice', () => {
    const ratings = { low: 1300, high: 1800, seeker: 1700 };
    const tables = ['low', 'high'].map((code) => ({ code, taken: ['north'], people: [code] }));
    const choice = (...atOdds) => chooseTable(tables, ['seeker'], new Set(atOdds), (person) => ratings[person])?.code;
    expect([choice(), choice('high'), choice('high', 'low')]).toEqual(['high', 'low', undefined]);
  });
});

test("Play Now's bots are those rated nearest to whoever opens the table", async () => {
  expect([[1200], [1500], [1750], [1200, 1900]].map(botsFor)).toEqual(['easy', 'medium', 'challenging', 'medium']);
  const { code } = await playNow();
  expect((await server.services.rooms.find(code)).runner.room.settings.difficulty).toBe('medium');
});
