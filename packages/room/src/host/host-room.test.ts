import { layDownOrder, legalMoves, viewFor } from '@42/engine';
import { describe, expect, test } from 'vitest';
import { pending, playerAt, replay, roomView, SPEEDS, screenFor } from '../index.ts';
import { testTable } from '../testing/test-table.ts';

const FOUR = { guests: ['East', 'South', 'West'] };
const SEED_WITH_A_LAY_DOWN = 1;
const isResult = (phase) => phase === 'set' || phase === 'hand_complete';

test('a room is the fold of its stored events, through a match and a rematch', async () => {
  const { host, log, ask, playUntil } = await testTable({ mode: 'single_player', rules: { marksToWin: 3 } });
  const phases = new Set();
  host.subscribe((room) => phases.add(roomView(room, null).phase));
  await playUntil((phase) => phase === 'finished');
  await ask('north', 'rematch');
  await playUntil((phase) => phase === 'finished');
  expect(replay(log)).toEqual(host.room);
  expect(host.room.tally['north-south'] + host.room.tally['east-west']).toBe(2);
  expect([...phases]).toEqual(
    expect.arrayContaining(['shuffling', 'bidding', 'trump_selection', 'playing', 'trick_acknowledgment', 'set']),
  );
  expect(() => replay([{ ...log[0], version: 2 }])).toThrow('stored by a newer release');
});

test('a move that could not be stored is neither answered nor shown', async () => {
  const { host, journal, ask, playUntil } = await testTable(FOUR);
  await playUntil((phase) => phase === 'bidding');
  const before = host.room;
  journal.append = () => Promise.reject(new Error('disk full'));
  await expect(ask('east', 'move', { move: { type: 'pass', seat: 'east' } })).rejects.toThrow('disk full');
  expect(host.room).toBe(before);
});

test('two hosts of one room agree, and each catches up before it refuses', async () => {
  const { host, newHost, idAt, playUntil } = await testTable(FOUR);
  await playUntil((phase) => phase === 'bidding');
  const other = newHost();
  const pass = (by, seat) =>
    by.submit({ type: 'player', playerId: idAt(seat), command: { type: 'move', move: { type: 'pass', seat } } });
  await Promise.all([pass(host, 'east'), pass(other, 'east')]);
  await pass(host, 'south');
  await pass(other, 'west');
  await host.catchUp();
  expect(host.room.table.bids).toHaveLength(3);
  expect(other.room).toEqual(host.room);
});

test('a bot thinks during the pause, from its own view, and thinks again if it fails', async () => {
  const asked = [];
  const think = async (view) => (asked.push(view) === 1 ? Promise.reject(new Error('crashed')) : view.legal[0]);
  const { host, ask, clock, errors } = await testTable({ mode: 'single_player', think });
  await ask('north', 'deal');
  expect(Object.keys(asked[0].hands).filter((seat) => asked[0].hands[seat])).toEqual(['east']);
  await clock.pass(1100);
  expect([errors.length, host.room.table.bids.length]).toEqual([1, 1]);
});

describe('nobody stalls the table', () => {
  test('a trick moves on by itself, or at once when everyone has tapped', async () => {
    const { host, ask, clock, phase, playUntil } = await testTable(FOUR);
    await playUntil((now) => now === 'trick_acknowledgment');
    await clock.pass(1499).then(host.keepTime);
    expect(phase()).toBe('trick_acknowledgment');
    await clock.pass(1).then(host.keepTime);
    expect(phase()).toBe('playing');
    await playUntil((now) => now === 'trick_acknowledgment');
    for (const seat of ['north', 'east', 'south', 'west']) await ask(seat, 'acknowledge');
    expect(phase()).toBe('playing');
  });

  test.each(['normal', 'relaxed'])(
    'at %s speed, a screen offers the lead just when the room takes it',
    async (speed) => {
      const { host, log, ask, clock, playUntil } = await testTable(FOUR);
      let shown;
      const screen = screenFor(clock, (view) => (shown = view));
      host.subscribe((room) => screen.update(roomView(room, null)));
      await playUntil((now) => now === 'trick_acknowledgment');
      await ask('north', 'set-speed', { speed });
      const [[move], stored] = [legalMoves(host.room.match), log.length];
      await clock.pass(1500 * SPEEDS[speed] - 1);
      expect(shown.phase).toBe('trick_acknowledgment');
      await expect(ask(move.seat, 'move', { move })).rejects.toThrow('acknowledge the trick');
      await clock.pass(1);
      expect([shown.phase, log.length]).toEqual(['playing', stored]);
      await ask(move.seat, 'move', { move });
      expect(log.slice(stored).map(({ events }) => events.map(({ type }) => type))).toEqual([['resumed', 'moved']]);
      expect(shown).toEqual(roomView(host.room, null));
    },
  );

  test('a bot takes over a lead that was left waiting', async () => {
    const { host, idAt, clock, playUntil } = await testTable(FOUR);
    await playUntil((now) => now === 'trick_acknowledgment');
    await host.submit({ type: 'go-away', playerId: idAt(host.room.table.turn), since: clock.now() });
    await clock.pass(21_000);
    expect(host.room.table.trick).toHaveLength(1);
  });

  test('the next hand starts 15 s after the first Continue', async () => {
    const { ask, clock, phase, playUntil } = await testTable(FOUR);
    await playUntil(isResult);
    await clock.pass(60_000);
    await ask('east', 'continue');
    await clock.pass(14_999);
    expect(isResult(phase())).toBe(true);
    await clock.pass(1);
    expect(phase()).toBe('shuffling');
  });

  test("a bot covers a seat after 20 s, with the host's role passing on, and gives both back", async () => {
    const { host, clock, idAt, playUntil } = await testTable(FOUR);
    await playUntil((_, { table }) => table.turn === 'north');
    await host.submit({ type: 'go-away', playerId: idAt('north'), since: clock.now() });
    await clock.pass(19_999);
    expect(host.room.table.phase).toBe('bidding');
    await clock.pass(1);
    expect([host.room.table.phase, host.room.hostId]).toEqual(['declaring', idAt('east')]);
    await host.submit({ type: 'arrive', playerId: idAt('north') });
    await clock.pass(60_000);
    expect([host.room.table.phase, host.room.hostId]).toEqual(['declaring', idAt('north')]);
  });

  test('a table with nobody present waits, and then everyone gets a fresh 20 s', async () => {
    const { host, clock, idAt, playUntil } = await testTable(FOUR);
    await playUntil((phase) => phase === 'bidding');
    await host.submit({ type: 'roll-call' });
    expect(pending(host.room)).toBeUndefined();
    await clock.pass(3_600_000);
    await host.submit({ type: 'arrive', playerId: idAt('north') });
    expect(pending(host.room).at).toBe(clock.now() + 20_000);
  });
});

describe('a take-back', () => {
  async function afterABid(options) {
    const table = await testTable(options);
    await table.playUntil((phase) => phase === 'trump_selection');
    return table;
  }

  test('needs every other person to agree', async () => {
    const { host, ask, phase } = await afterABid(FOUR);
    await ask('north', 'ask-take-back');
    await ask('east', 'answer-take-back', { agree: true });
    await ask('south', 'answer-take-back', { agree: false });
    expect([phase(), host.room.takeBack]).toEqual(['trump_selection', null]);
    await ask('north', 'ask-take-back');
    for (const seat of ['east', 'south', 'west']) await ask(seat, 'answer-take-back', { agree: true });
    expect([phase(), host.room.table.turn, host.room.isRated]).toEqual(['bidding', 'north', true]);
  });

  test('against bots alone is granted at once, and the match no longer counts', async () => {
    const { host, ask, phase } = await afterABid({ mode: 'single_player' });
    await ask('north', 'ask-take-back');
    expect([phase(), host.room.isRated]).toEqual(['bidding', false]);
  });

  test('is refused under Tournament rules, as is team chat in a hand', async () => {
    const { ask, playUntil } = await testTable({ ...FOUR, rules: { preset: 'tournament' } });
    await playUntil((_, { table }) => table.turn === 'south');
    await expect(ask('east', 'ask-take-back')).rejects.toThrow('no take-backs under Tournament rules');
    await expect(ask('east', 'say', { id: '1', text: 'sixes', teamOnly: true })).rejects.toThrow('no team chat');
  });
});

test('laying down is refused until it is certain, and then takes the rest', async () => {
  const { host, ask, phase, playUntil } = await testTable({ ...FOUR, seed: SEED_WITH_A_LAY_DOWN });
  await playUntil((now) => now === 'playing');
  await expect(ask('north', 'lay-down')).rejects.toThrow('every trick left is surely yours');
  await playUntil((now, { match, table }) => now === 'playing' && layDownOrder(viewFor(match, table.turn))?.length > 1);
  const { turn, tricks } = host.room.table;
  await ask(turn, 'lay-down');
  expect(host.room.table.tricks.slice(tricks.length).map(({ winner }) => winner)).toEqual(
    Array(7 - tricks.length).fill(turn),
  );
  expect([legalMoves(host.room.match), phase()]).toEqual([[], expect.stringMatching(/set|hand_complete|finished/)]);
});

test('only the host moves, removes and starts, and the role passes on when the host leaves', async () => {
  const { host, ask, idAt } = await testTable({ guests: ['East', 'South'] });
  await expect(ask('east', 'start')).rejects.toThrow('Only the host');
  await expect(ask('east', 'remove', { playerId: idAt('south') })).rejects.toThrow('Only the host');
  await expect(ask('east', 'seat', { playerId: idAt('east'), seat: 'south' })).rejects.toThrow('South has that seat');
  await ask('north', 'leave');
  await ask('east', 'start');
  expect(playerAt(host.room, 'north').owner).toBeNull();
});
