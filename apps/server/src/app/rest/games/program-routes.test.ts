import { setTimeout as sleep } from 'node:timers/promises';
import { historyOf, parseMatch, viewFor } from '@42/engine';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { refusal } from '../../../testing/checks.ts';
import { fourPlayers, guest, host } from '../../../testing/rest-player.ts';
import { testServer } from '../../../testing/test-server.ts';
import { visitorAt } from '../../../testing/visitor.ts';
import { viewSchema } from './engine-entities.ts';

let quick;
let slow;
beforeAll(async () => {
  // The slow server's pauses outlast the tests, so its tables move only when a player calls.
  [quick, slow] = await Promise.all([testServer(), testServer({ PACE: '10' })]);
});
afterAll(() => Promise.all([quick.close(), slow.close()]));

const look = async (seat, query = '') => (await seat.get(`/api/games/${seat.code}/view${query}`)).body;
const send = (seat, body) => seat.post(`/api/games/${seat.code}/move`, body);
const recordOf = async (seat) => (await seat.get(`/api/games/${seat.code}/record`)).body;

/** All that a program has to do. */
async function playOn(seat, isDone = ({ view }) => view.winner) {
  let seen = await look(seat);
  while (!isDone(seen)) {
    const { view, position } = seen;
    expect(viewSchema.parse(view)).toEqual(view);
    seen = view.legal[0]
      ? (await send(seat, { move: view.legal[0], position })).body
      : await look(seat, `?after=${position}`);
  }
  return seen;
}

async function untilHeld(server, code, count = 1) {
  const { attendance } = await server.services.rooms.find(code);
  await vi.waitUntil(() => attendance.screens === count, { timeout: 60_000 });
}

async function dealt(server) {
  const seats = await fourPlayers(server.url);
  await seats[0].call('auto-shuffle');
  return seats;
}

test('four programs play a match under house rules by these calls alone, and its record replays', async () => {
  const rules = { preset: 'family', marksToWin: 2, forcedBid: 31, plungeMarks: 2, nelloDoubleOrder: 'Blanks High' };
  const seats = await fourPlayers(quick.url, { rules: { ...rules, plungeLead: 'Bidder', markSteps: 'double' } });
  const [{ view }] = await Promise.all(seats.map((seat) => playOn(seat)));
  expect(view.rules).toMatchObject({ sevensTies: 'first-played', plungeMarks: 2, nelloDoubleOrder: 'blanks-high' });
  expect(view.rules).toMatchObject({ plungeLead: 'bidder', markSteps: 'double' });
  expect(view.contract.amount).toBe(31);
  const { headers, body } = await visitorAt(quick.url).get(`/api/games/${seats[0].code}/record`);
  expect(headers.get('content-type')).toBe('text/plain; charset=utf-8');
  expect(viewFor(parseMatch(body), 'north')).toEqual(view);
});

test('the record holds the finished hands and nothing of the one in play', async () => {
  const seat = await host(quick.url, { gameMode: 'single_player' });
  await playOn(seat, ({ view }) => view.legal.length > 0);
  expect(await recordOf(seat)).toBe('texas42 1\nrules marks=7 all-pass=forced\n');
  await playOn(seat, ({ view }) => view.results.length === 1 && view.legal.length > 0);
  expect(historyOf(parseMatch(await recordOf(seat)))).toHaveLength(1);
});

test('before the seats are full there is nothing to do, and a wait ends when they are', async () => {
  const seat = await host(slow.url, { gameMode: 'two_players' });
  expect(await look(seat)).toMatchObject({ view: { viewer: 'north', phase: 'dealing', legal: [] }, position: 0 });
  expect(await recordOf(seat)).toMatch(/^texas42 1\nrules .*\n$/);
  const waiting = look(seat, '?after=0');
  await untilHeld(slow, seat.code);
  await guest(slow.url, seat.code, 'East');
  expect((await waiting).position).toBe(1);
});

test('a wait outlasts chat, keeps its player present, and gives up after 25 seconds', async () => {
  const [north, east] = await dealt(slow);
  const { position } = await look(north);
  let answer;
  const waiting = look(north, `?after=${position}`).then((body) => (answer = body));
  await untilHeld(slow, north.code);
  await east.call('chat', { message: 'Thinking' });
  slow.clock.skip(10_000);
  await sleep(50);
  expect(answer).toBeUndefined();
  expect((await east.read()).players[0].isConnected).toBe(true);
  slow.clock.skip(15_000);
  expect((await waiting).position).toBe(position);
});

test('a lead waits for the people who are still looking at the last trick', async () => {
  const seats = await dealt(slow);
  const sitter = (seat) => seats[['north', 'east', 'south', 'west'].indexOf(seat)];
  const nextMove = async () => {
    const seat = sitter((await look(seats[0])).view.turn);
    const { view, position } = await look(seat);
    return [seat, { move: view.legal[0], position }];
  };
  for (let moves = 0; moves < 9; moves++) await send(...(await nextMove()));
  const [leader, lead] = await nextMove();
  const leading = send(leader, lead);
  await untilHeld(slow, leader.code);
  expect((await leader.read()).gameState.phase).toBe('trick_acknowledgment');
  for (const seat of seats) if (seat !== leader) await seat.call('acknowledge-trick');
  expect((await leading).body.view.trick).toEqual([{ seat: lead.move.seat, domino: lead.move.domino }]);
});

test('a move is made once, for its own seat, in its own position', async () => {
  const [north, east, south] = await dealt(slow);
  const { position } = await look(east);
  const move = { type: 'bid', seat: 'east', amount: 31 };
  expect(refusal(await send(north, { move, position }))).toEqual([403, 'not-your-seat']);
  expect(refusal(await send(east, { move: { ...move, amount: 29 } }))).toEqual([409, 'bid-too-low']);
  expect(refusal(await send(east, { move: { type: 'deal' } }))).toEqual([400, 'malformed']);
  const made = await send(east, { move, position });
  expect(made.body).toMatchObject({ view: { viewer: 'east', bids: [move] }, position: position + 1 });
  expect((await send(east, { move, position })).body).toEqual(made.body);
  const late = { move: { type: 'pass', seat: 'south' }, position };
  expect(refusal(await send(south, late))).toEqual([409, 'stale-position']);
});

test("a stranger gets the public view and never a seat's, and a position is a number", async () => {
  const [{ code, playerId, get }] = await dealt(slow);
  const stranger = { ...visitorAt(slow.url), code };
  expect((await look(stranger)).view).toMatchObject({ viewer: 'public', hands: { north: null, east: null } });
  expect((await look(stranger, `?playerId=${playerId}&after=2`)).code).toBe('not-your-seat');
  for (const after of ['', 'undefined', '-1', '1.5']) {
    expect(refusal(await get(`/api/games/${code}/view?after=${after}`))).toEqual([400, 'malformed']);
  }
  expect(refusal(await get('/api/games/NOSUCH/record'))).toEqual([404, 'room-not-found']);
});

test('a wait ends when its caller hangs up, and is answered when the server stops', async () => {
  const server = await testServer();
  const seat = await host(server.url);
  const hangUp = new AbortController();
  const dropped = fetch(`${server.url}/api/games/${seat.code}/view?after=0`, hangUp).catch(({ name }) => name);
  const waiting = look(seat, '?after=0');
  await untilHeld(server, seat.code, 2);
  hangUp.abort();
  expect(await dropped).toBe('AbortError');
  await untilHeld(server, seat.code, 1);
  await server.close();
  expect((await waiting).position).toBe(0);
});
