// A room with no runner: commands are decided at once, and time jumps to whatever is due.
import { legalMoves, randomDeal, SEATS, seededRandom } from '@42/engine';
import { expect } from 'vitest';
import { decide } from '../decide/decide.ts';
import { ENTRY_VERSION } from '../events.ts';
import {
  BOT_SEATS,
  humans,
  isInPlay,
  openPlayNow,
  openPractice,
  openReserved,
  openRoom,
  pending,
  playerAt,
  Refusal,
  replay,
  settingsFor,
} from '../index.ts';
import { withStakes } from './with-stakes.ts';

export const PEOPLE = ['a', 'b', 'c', 'd', 'e', 'f'];

const hosted = (mode, choices) => (rules) =>
  openRoom({ code: 'ROOM', mode, settings: settingsFor(rules), ...choices, hostName: 'a', person: 'a' }, 0);

const reserved = (holderCount, terms) => (rules) => {
  const holders = SEATS.slice(0, holderCount).map((seat, index) => ({
    seat,
    name: PEOPLE[index],
    people: [PEOPLE[index]],
  }));
  const reservation = { title: 'Cup', link: '/', until: 60_000, startsShort: false, isPrivate: false, ...terms };
  return openReserved(
    {
      code: 'ROOM',
      settings: settingsFor(rules),
      turnSeconds: reservation.until && 30,
      holders,
      reserved: reservation,
    },
    0,
  );
};

const modes = Object.keys(BOT_SEATS).filter((mode) => mode !== 'auto_play');

const practice = (rules) => {
  const hand = { shaker: 'north', deal: randomDeal(seededRandom(1)), moves: [] };
  return openPractice(
    { code: 'ROOM', settings: settingsFor(rules), hostName: 'a', person: 'a', seat: 'south', hand },
    0,
  );
};

/** For every kind of table, the ways to open it under given rules. */
export const KINDS = {
  private: modes.flatMap((mode) => [hosted(mode), hosted(mode, { start: 'full', absence: 'bot' })]),
  open: modes.map((mode) => hosted(mode, { isListed: true })),
  'play-now': [() => openPlayNow('ROOM', 0)],
  tournament: [reserved(4), reserved(4, { startsShort: true }), reserved(2, { startsShort: true })],
  league: [reserved(4, { until: null })],
  duplicate: [reserved(4, { isPrivate: true }), reserved(2, { isPrivate: true, startsShort: true })],
  demo: [hosted('auto_play')],
  practice: [practice],
};

/** The first legal one, but that the last to call bids, since four passes may mean a new deal for ever. */
function nextMove({ match, publicView }) {
  const moves = legalMoves(match);
  const isLastChance = publicView.phase === 'bidding' && publicView.bids.length === 3;
  return (isLastChance && moves.find(({ type }) => type === 'bid')) || moves[0];
}

export function simulation(firstEntry) {
  const log = [firstEntry];
  const random = seededRandom(1);
  const table = { log, room: replay(log), now: 0, sent: [], onChange() {} };

  table.submit = (command) => {
    try {
      const events = decide(table.room, command, table.now, random);
      if (events.length === 0) return false;
      log.push({ version: ENTRY_VERSION, seq: log.length + 1, events: withStakes(table.room, events) });
      table.room = replay(log.slice(-1), table.room);
      table.onChange(events);
      return true;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  };

  table.tell = (player, command) => {
    const sent = { type: 'player', playerId: player?.id, command, position: table.room.position };
    table.sent.push(sent);
    return table.submit(sent);
  };

  table.wait = () => {
    const due = pending(table.room);
    if (!due) return false;
    table.now = Math.max(table.now, due.at);
    const task = due.task.type === 'bot-turn' ? { type: 'bot-move', move: nextMove(table.room) } : due.task;
    expect(table.submit(task), `${task.type} is due, and does nothing`).toBe(true);
    return true;
  };

  /** What those present would do to get on with the game. False if nothing can happen. */
  table.goOn = () => {
    const { room } = table;
    const here = humans(room).filter(({ presence }) => presence === 'present');
    const move = room.match && !room.pause && !room.takeBack ? nextMove(room) : undefined;
    const mover = here.find((player) => player === playerAt(room, move?.seat));
    if (mover) return table.tell(mover, { type: 'move', move });
    // An onlooker asks for one seat at a time, but a host takes one between matches without waiting for an answer.
    const wantsSeat = ({ id, seat, nextSeat }) => !seat && (!nextSeat || (id === room.hostId && !isInPlay(room)));
    const tries = (player) => [
      ...(wantsSeat(player) ? SEATS.map((seat) => ({ type: 'seat', playerId: player.id, seat })) : []),
      { type: 'continue' },
      { type: 'rematch' },
      { type: 'start' },
      { type: 'stand-in', playerId: playerAt(room, move?.seat)?.id },
      { type: 'ask-to-host' },
    ];
    const act = () => here.some((player) => tries(player).some((command) => table.tell(player, command)));
    // Nobody who is there sits for days until a rated match is forfeited.
    return pending(room)?.task.type === 'forfeit' ? act() || table.wait() : table.wait() || act();
  };
  return table;
}
