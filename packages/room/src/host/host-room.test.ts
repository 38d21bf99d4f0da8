import { layDownOrder, legalMoves, viewFor } from '@42/engine';
import { describe, expect, test } from 'vitest';
import { hostOf, isFreshStart, pending, phaseOf, playerAt, replay } from '../index.ts';
import { testTable } from '../testing/test-table.ts';

const FOUR = { guests: ['East', 'South', 'West'] };
const SEED_WITH_A_LAY_DOWN = 1;
const isResult = (phase) => phase === 'set' || phase === 'hand_complete';

test('a room is the fold of its stored events, through a match and a rematch', async () => {
  const { host, log, ask, playUntil } = await testTable({ mode: 'single_player', rules: { marksToWin: 3 } });
  const phases = new Set();
  host.subscribe((room) => phases.add(phaseOf(room)));
  await playUntil((phase) => phase === 'finished');
  await ask('north', 'rematch');
  await playUntil((phase) => phase === 'finished');
  expect(replay(log)).toEqual(host.room);
  expect(replay(log.slice(log.findLastIndex(isFreshStart)))).toEqual(host.room);
  expect([log.filter(isFreshStart).length, host.room.tally]).toMatchObject([2, [{ name: 'Host', played: 2 }]]);
  expect([...phases]).toEqual(
    expect.arrayContaining(['shuffling', 'bidding', 'trump_selection', 'playing', 'trick_acknowledgment', 'set']),
  );
  expect(() => replay([{ ...log[0], version: 3 }])).toThrow('stored by a newer release');
});

test('a move that could not be stored is neither answered nor shown', async () => {
  const { host, journal, ask, playUntil } = await testTable(FOUR);
  await playUntil((phase) => phase === 'bidding');
  const before = host.room;
  journal.append = () => Promise.reject(new Error('disk full'));
  await expect(ask('east', 'move', { move: { type: 'pass', seat: 'east' } })).rejects.toThrow('disk full');
  expect(host.room).toBe(before);
});

test('a move that was stored although its answer was lost reaches every screen', async () => {
  const { host, journal, clock, ask, playUntil } = await testTable(FOUR);
  await playUntil((phase) => phase === 'bidding');
  const { append } = journal;
  journal.append = (commit) => append(commit).then(() => Promise.reject(new Error('connection reset')));
  await expect(ask('east', 'move', { move: { type: 'pass', seat: 'east' } })).rejects.toThrow('connection reset');
  await clock.pass(1000);
  expect(host.room.table.turn).toBe('south');
});

test('a move names its position: a repeat is harmless a hand later, and any other is refused', async () => {
  const { host, tell, playUntil } = await testTable(FOUR);
  await playUntil((phase) => phase === 'bidding');
  const [{ position }, pass] = [host.room, { move: { type: 'pass', seat: 'east' } }];
  await tell('East', 'move', pass, position);
  await playUntil((phase, { table }) => phase === 'bidding' && table.results.length === 1 && table.turn === 'east');
  const before = host.room;
  await tell('East', 'move', pass, position);
  await expect(tell('East', 'move', pass, position + 1)).rejects.toMatchObject({ code: 'stale-position' });
  await expect(tell('East', 'move', { move: { type: 'bid', seat: 'east', amount: 31 } }, position)).rejects.toThrow(
    'moved on',
  );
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
    const { ask, clock, phase, playUntil } = await testTable(FOUR);
    await playUntil((now) => now === 'trick_acknowledgment');
    await clock.pass(1499);
    expect(phase()).toBe('trick_acknowledgment');
    await clock.pass(1);
    expect(phase()).toBe('playing');
    await playUntil((now) => now === 'trick_acknowledgment');
    for (const seat of ['north', 'east', 'south', 'west']) await ask(seat, 'acknowledge');
    expect(phase()).toBe('playing');
  });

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
    expect([host.room.table.phase, hostOf(host.room).id]).toEqual(['declaring', idAt('east')]);
    await host.submit({ type: 'arrive', playerId: idAt('north') });
    await clock.pass(60_000);
    expect([host.room.table.phase, hostOf(host.room).id]).toEqual(['declaring', idAt('north')]);
  });

  test('when the turn clock runs out a bot makes that one move', async () => {
    const { host, ask, clock, viewOf, playUntil } = await testTable(FOUR);
    await playUntil((phase) => phase === 'bidding');
    await expect(ask('east', 'set-clock', { turnSeconds: 15 })).rejects.toThrow('Only the host');
    await ask('north', 'set-clock', { turnSeconds: 15 });
    expect(viewOf('East').turnEndsAt).toBe(clock.now() + 15_000);
    await clock.pass(14_999);
    expect(host.room.table.bids).toHaveLength(0);
    await clock.pass(15_000);
    expect(host.room.table.bids).toHaveLength(1);
  });

  test('with no clock the others may let a bot play for someone after 30 s, until that one is back', async () => {
    const { host, ask, clock, idAt, viewOf, playUntil } = await testTable(FOUR);
    await playUntil((phase) => phase === 'bidding');
    await clock.pass(29_000);
    await expect(ask('south', 'stand-in', { playerId: idAt('east') })).rejects.toMatchObject({ code: 'too-soon' });
    await clock.pass(1000);
    await ask('south', 'stand-in', { playerId: idAt('east') });
    await playUntil((_, { table }) => table.tricks.length === 2);
    expect([viewOf('East').you.isIdle, host.room.playedBy.includes(idAt('east'))]).toEqual([true, false]);
    await ask('east', 'come-back');
    await playUntil((_, { table }) => table.tricks.length === 3);
    expect(host.room.playedBy).toContain(idAt('east'));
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
    expect([phase(), host.room.table.turn, host.room.flaw]).toEqual(['bidding', 'north', null]);
  });

  test('against bots alone is granted at once, and the match no longer counts', async () => {
    const { host, ask, phase } = await afterABid({ mode: 'single_player' });
    await ask('north', 'ask-take-back');
    expect([phase(), host.room.flaw]).toEqual(['bidding', 'take-back']);
  });

  test('is decided by the people present, while a bot covers another', async () => {
    const { host, ask, goHome, phase } = await afterABid(FOUR);
    await goHome('West');
    await ask('north', 'ask-take-back');
    for (const seat of ['east', 'south']) await ask(seat, 'answer-take-back', { agree: true });
    expect([phase(), host.room.flaw]).toEqual(['bidding', null]);
  });

  test('is granted when the last who was to answer drops out, and a second tap takes back nothing more', async () => {
    const { host, tell, clock, idAt, phase } = await afterABid(FOUR);
    const { position } = host.room;
    await tell('Host', 'ask-take-back', {}, position);
    for (const person of ['East', 'South']) await tell(person, 'answer-take-back', { agree: true });
    await host.submit({ type: 'go-away', playerId: idAt('west'), since: clock.now() });
    await clock.pass(0);
    await tell('Host', 'ask-take-back', {}, position);
    expect([phase(), host.room.takeBack, host.room.flaw]).toEqual(['bidding', null, null]);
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
  expect(playerAt(host.room, 'north').level).toBe('challenging');
});

test('waits that began before the clock was set back end in their usual time', async () => {
  const table = await testTable({ guests: ['East', 'South', 'West'] });
  await table.playUntil((phase) => ['set', 'hand_complete'].includes(phase));
  await table.ask('north', 'continue');
  await table.host.stop();
  for (const event of table.log.flatMap(({ events }) => events)) event.at += 3_600_000;
  const host = table.newHost();
  await host.submit({ type: 'roll-call' });
  for (const seat of ['north', 'east']) await host.submit({ type: 'arrive', playerId: table.idAt(seat) });
  await table.clock.pass(15_000);
  expect(host.room.pause).toBe(null);
});
