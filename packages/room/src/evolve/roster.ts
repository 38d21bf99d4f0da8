import { isDealt, wouldChangeHands } from '../counting.ts';
import type { EventOf } from '../events.ts';
import { isBot, playerAt, playerById, playerIdOf } from '../players.ts';
import { isInPlay, type Player, type Room } from '../room.ts';
import { stakesAfterLeaving } from '../stakes.ts';
import { changePlayer, changePlayers } from './change-players.ts';
import { withNews } from './chat.ts';
import { renamedIn } from './tally.ts';

const MAX_LEAVERS = 12;

const nextId = ({ code, joins }: Room) => playerIdOf(code, joins + 1);

export function joined(room: Room, { name, seat, person, sought, at }: EventOf<'joined'>): Room {
  const player: Player = {
    id: nextId(room),
    name,
    seat,
    people: person === null ? [] : [person],
    level: person === null ? room.settings.difficulty : null,
    presence: 'present',
    awaySince: at,
    isIdle: false,
    isReady: !isInPlay(room) && seat !== null,
    nextSeat: null,
    placeSince: at,
    ...(person !== null && room.terms.finding === 'list' && { isStranger: true }),
    ...(sought && { sought }),
  };
  const knocks = room.knocks.filter((knock) => knock.person !== person);
  const next = { ...room, players: [...room.players, player], joins: room.joins + 1, knocks };
  return withNews(next, player, { type: 'came-in' }, at);
}

export function reserved(room: Room, { seat, name, people, at }: EventOf<'reserved'>): Room {
  const holder = playerAt(room, seat);
  const awaited = {
    name,
    people,
    presence: 'away',
    awaySince: at,
    isIdle: false,
    missedTurns: 0,
    isReady: false,
  } as const;
  if (holder) return changePlayer(room, holder.id, awaited);
  const player: Player = { id: nextId(room), seat, level: null, nextSeat: null, placeSince: at, ...awaited };
  return { ...room, players: [...room.players, player], joins: room.joins + 1 };
}

export function renamed(room: Room, { playerId, name, at }: EventOf<'renamed'>): Room {
  const player = playerById(room, playerId);
  const tally = player ? renamedIn(room, player, name) : room.tally;
  return withNews(changePlayer({ ...room, tally }, playerId, { name }), player, { type: 'renamed', name }, at);
}

function satInPlay(room: Room, sitter: Player): Room {
  const hasChangedHands = wouldChangeHands(room, sitter, sitter.seat);
  return {
    ...room,
    flaw: hasChangedHands && room.flaw !== 'two-seats' ? 'seat-changed-hands' : room.flaw,
    starters:
      isDealt(room) || !sitter.seat ? room.starters : room.starters && { ...room.starters, [sitter.seat]: sitter },
    seenBy: [...room.seenBy, sitter.id],
  };
}

/** Whoever had the seat takes the mover's old one. A bot that is left with none goes. */
export function seated(room: Room, { playerId, seat, at }: EventOf<'seated'>): Room {
  const mover = playerById(room, playerId);
  const displaced = playerAt(room, seat);
  if (!mover) return room;
  const placed = (player: Player, to: Player['seat']) =>
    !player.seat === !to ? { seat: to } : { seat: to, placeSince: at, isIdle: false, missedTurns: 0 };
  const moved = changePlayers(room, (player) =>
    player === mover
      ? { ...placed(player, seat), nextSeat: null, wasRefusedSeat: false, sought: undefined }
      : player === displaced && { ...placed(player, mover.seat), isReady: player.isReady && !!mover.seat },
  );
  const next = { ...moved, players: moved.players.filter((player) => player.seat || !isBot(player)) };
  if (!seat) return withNews(changePlayer(next, playerId, { isReady: false }), mover, { type: 'is-watching' }, at);
  if (mover.seat || !isInPlay(room)) return next;
  return withNews(satInPlay(next, { ...mover, seat }), mover, { type: 'took-over', from: displaced?.name ?? '' }, at);
}

export const seatAnswered = (room: Room, { playerId, by, agree }: EventOf<'seat-answered'>): Room =>
  changePlayers(room, ({ id, welcomedBy = [] }) => {
    if (id !== playerId) return false;
    return agree ? { welcomedBy: [...welcomedBy, by] } : { nextSeat: null, wasRefusedSeat: true };
  });

export function left(room: Room, { playerId, quietly, removedBy, at }: EventOf<'left'>): Room {
  const player = playerById(room, playerId);
  const isFromMatch = !!player?.seat && isInPlay(room);
  const next: Room = {
    ...room,
    players: room.players.filter((other) => other !== player),
    keys: room.keys.filter((key) => key.playerId !== playerId),
    knocks: room.knocks.filter((knock) => knock.playerId !== playerId),
    departures: isFromMatch
      ? [...room.departures, { player, hand: room.publicView?.results.length ?? 0 }]
      : room.departures,
    leavers:
      player?.people[0] && !quietly ? [...room.leavers, { ...player, removedBy }].slice(-MAX_LEAVERS) : room.leavers,
    hostRequest: room.hostRequest?.playerId === playerId ? null : room.hostRequest,
    takeBack: isFromMatch ? null : room.takeBack,
    ...(isFromMatch && { stakes: stakesAfterLeaving(room, player), playedAt: at }),
  };
  return quietly ? next : withNews(next, player, removedBy ? { type: 'removed', by: removedBy } : { type: 'left' }, at);
}
