import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { visitorAt } from './visitor.ts';

/** Follow-suit as the specification words it, for a client that has no engine. */
export function playable({ hand }, { currentTrickDominoes, trumpSuit }) {
  const led = currentTrickDominoes[0]?.domino;
  const pips = ['blanks', 'ones', 'twos', 'threes', 'fours', 'fives', 'sixes'].indexOf(trumpSuit);
  const isTrump = ({ high, low }) => (trumpSuit === 'doubles' ? high === low : high === pips || low === pips);
  const follows = (domino) =>
    isTrump(led) ? isTrump(domino) : !isTrump(domino) && [domino.high, domino.low].includes(led.high);
  const following = led ? hand.filter(follows) : [];
  return following.length > 0 ? following : hand;
}

/** A seat played through the specification's calls alone. */
export function seatOf(visitor, { status, body }) {
  expect(status, body.message).toBe(200);
  const { playerId } = body;
  const code = body.room.roomCode;
  const call = (path, payload) => visitor.post(`/api/games/${code}/${path}`, { playerId, ...payload });
  const read = async () => (await visitor.get(`/api/games/${code}?playerId=${playerId}`)).body.room;

  /** The call that is up to this seat, if there is one. */
  function due({ players, gameState }) {
    const { phase, currentPlayer } = gameState;
    if (phase === 'shuffling') return ['auto-shuffle'];
    if (phase === 'trick_acknowledgment') return ['acknowledge-trick'];
    if (phase === 'hand_complete' || phase === 'set') return ['new-hand'];
    if (currentPlayer !== playerId) return undefined;
    if (phase === 'bidding') return ['bid'];
    if (phase === 'trump_selection') return ['trump', { trumpSuit: 'fives' }];
    const me = players.find(({ id }) => id === playerId);
    return ['play', { domino: playable(me, gameState)[0] }];
  }

  return { ...visitor, playerId, code, call, read, due };
}

export const host = async (url, payload = {}, visitor = visitorAt(url)) =>
  seatOf(visitor, await visitor.post('/api/games', { hostName: 'North', gameMode: 'multiplayer', ...payload }));

export const guest = async (url, code, playerName, visitor = visitorAt(url)) =>
  seatOf(visitor, await visitor.post(`/api/games/${code}/join`, { playerName }));

export const withKey = async (url, code, key, visitor = visitorAt(url)) =>
  seatOf(visitor, await visitor.post(`/api/games/${code}/take-seat`, { key }));

/** North, east, south and west, at a table that has started. */
export async function fourPlayers(url, payload) {
  const seats = [await host(url, payload)];
  for (const name of ['East', 'South', 'West']) seats.push(await guest(url, seats[0].code, name));
  return seats;
}

/** Makes the seats' moves until one of them reads a room that passes the test. Resolves with both. */
export async function playUntil(seats, isThere = ({ gameState }) => gameState.phase === 'finished') {
  for (;;) {
    for (const seat of seats) {
      const room = await seat.read();
      if (isThere(room, seat)) return { room, seat };
      const call = seat.due(room);
      if (!call) continue;
      const { status, body } = await seat.call(...call);
      expect(status, body.message).toBe(200);
    }
    await sleep(1);
  }
}

export const turnIn = (phase) => (room, seat) =>
  room.gameState.phase === phase && room.gameState.currentPlayer === seat.playerId;

/** The seat's turn to play in that hand of a match whose hands are worth a mark each. */
export const inHand = (number) => (room, seat) => {
  const { team1, team2 } = room.gameState.scores;
  return team1.marks + team2.marks >= number - 1 && turnIn('playing')(room, seat);
};
