import { type Seat, type Team, type View, viewFor } from '@42/engine';
import { takeBackObjection } from './decide/take-backs.ts';
import { PATIENCE } from './pending.ts';
import { playerById } from './players.ts';
import { type LaidDown, type Phase, type Player, type Presence, phaseOf, type Room } from './room.ts';
import type { Mode, Settings } from './settings.ts';

export interface PlayerView {
  readonly id: string;
  readonly name: string;
  readonly seat: Seat | null;
  readonly isBot: boolean;
  readonly presence: Presence;
}

export interface ChatView {
  readonly id: string;
  readonly playerId: string;
  readonly playerName: string;
  readonly text: string;
  readonly at: number;
  readonly teamOnly: boolean;
}

/** All that one viewer may know of a room. No field is ever missing, which `changesBetween` relies on. */
export interface RoomView {
  readonly code: string;
  readonly mode: Mode;
  readonly createdAt: number;
  readonly settings: Settings;
  readonly phase: Phase;
  /** Null for an onlooker. */
  readonly you: { readonly id: string; readonly seat: Seat | null } | null;
  /** Null once everyone has left. */
  readonly hostId: string | null;
  readonly players: readonly PlayerView[];
  /** Null while waiting. During `trick_acknowledgment`, the trick on show is the last of its `tricks`. */
  readonly game: View | null;
  readonly matchNumber: number;
  readonly isRated: boolean;
  /** When each of `game.bids` was made. */
  readonly bidTimes: readonly number[];
  /** Who has acknowledged the trick, pressed Continue or asked for a rematch. */
  readonly ready: readonly string[];
  /** When the next hand or the rematch starts without the stragglers. */
  readonly startsAt: number | null;
  readonly canTakeBack: boolean;
  readonly takeBack: { readonly playerId: string; readonly agreed: readonly string[] } | null;
  /** Who ended this hand by laying down, and what they showed. */
  readonly laidDown: LaidDown | null;
  readonly tally: Readonly<Record<Team, number>>;
  readonly chat: readonly ChatView[];
}

function gameFor({ match, table, mode }: Room, viewer: Player | undefined): View | null {
  if (!match) return null;
  if (mode === 'auto_play') return viewFor(match, 'open');
  return viewer?.seat ? viewFor(match, viewer.seat) : table;
}

const chatFor = (room: Room, viewer: Player | undefined): ChatView[] =>
  room.chat
    .filter(({ readers }) => !readers || (viewer && readers.includes(viewer.id)))
    .map(({ id, playerId, playerName, text, at, readers }) => ({
      id,
      playerId,
      playerName,
      text,
      at,
      teamOnly: !!readers,
    }));

function sharedGame(table: View): Omit<View, 'viewer' | 'legal' | 'hands'> {
  const { rules, phase, shaker, turn, bids, contract, trick, tricks, points, outcome, score, winner } = table;
  const { handSizes, results, scoreToWin } = table;
  // biome-ignore format: a rest pattern would say this in a word, but is slow
  return {
    rules, phase, shaker, turn, bids, contract, trick, tricks, points, outcome, score, winner,
    handSizes, results, scoreToWin,
  };
}

/** The fields that all viewers see alike. Built one by one, so that nothing new in a room is sent by accident. */
export function sharedView(room: Room) {
  const { pause, takeBack, table } = room;
  const firstReadyAt = pause?.kind === 'result' ? pause.firstReadyAt : null;
  return {
    code: room.code,
    mode: room.mode,
    createdAt: room.createdAt,
    settings: room.settings,
    phase: phaseOf(room),
    hostId: room.hostId,
    players: room.players.map(({ id, name, seat, owner, presence }) => ({ id, name, seat, isBot: !owner, presence })),
    game: table && sharedGame(table),
    matchNumber: room.matchNumber,
    isRated: room.isRated,
    bidTimes: room.bidTimes,
    ready: pause?.ready ?? [],
    startsAt: firstReadyAt === null ? null : firstReadyAt + PATIENCE.stragglers,
    takeBack: takeBack && { playerId: takeBack.playerId, agreed: takeBack.agreed },
    laidDown: room.laidDown,
    tally: room.tally,
  };
}

/** The fields that differ between viewers. */
export function ownView(room: Room, playerId: string | null) {
  const viewer = playerById(room, playerId);
  const game = gameFor(room, viewer);
  return {
    you: viewer ? { id: viewer.id, seat: viewer.seat } : null,
    game: game && { viewer: game.viewer, legal: game.legal, hands: game.hands },
    canTakeBack: !!viewer && !takeBackObjection(room, viewer),
    chat: chatFor(room, viewer),
  };
}

export function roomView(room: Room, playerId: string | null): RoomView {
  const [shared, own] = [sharedView(room), ownView(room, playerId)];
  return { ...shared, ...own, game: shared.game && own.game && { ...shared.game, ...own.game } };
}
