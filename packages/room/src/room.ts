import type { Domino, Match, Move, Seat, Team, View } from '@42/engine';
import type { Mode, Settings } from './settings.ts';

/** Who is asking: a browser, and the account that is signed in on it. */
export interface Visitor {
  readonly guest: string;
  readonly account: string | null;
}

/** A player who has been `away` long enough is `covered`: a bot plays the seat until they are back. */
export type Presence = 'present' | 'away' | 'covered';

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Null for whoever opened a demo. */
  readonly seat: Seat | null;
  /** Null for a bot. */
  readonly owner: Visitor | null;
  readonly presence: Presence;
  readonly awaySince: number;
  /** Whether they have made a move of their own in this match. */
  readonly hasPlayed: boolean;
  /** Kept so that a repeat of it is known for one. */
  readonly lastMove: Move | null;
  /** The match before their last move of this hand, for a take-back. */
  readonly undo: Match | null;
}

/** The table is looking at a finished trick, or at the result of a hand or match. */
export interface Pause {
  readonly kind: 'trick' | 'result';
  /** The players who have said that they have seen it. */
  readonly ready: readonly string[];
  readonly firstReadyAt: number | null;
}

export interface TakeBackRequest {
  readonly playerId: string;
  readonly at: number;
  readonly agreed: readonly string[];
}

export interface ChatMessage {
  readonly id: string;
  readonly playerId: string;
  readonly playerName: string;
  readonly text: string;
  readonly at: number;
  /** Who may read a team message. Null if everyone may. */
  readonly readers: readonly string[] | null;
}

export interface LaidDown {
  readonly seat: Seat;
  readonly dominoes: readonly Domino[];
}

export interface Room {
  readonly code: string;
  readonly mode: Mode;
  readonly createdAt: number;
  readonly settings: Settings;
  /** Whether the match starts by itself once every seat is taken, or waits for the host. */
  readonly startsWhenFull: boolean;
  readonly players: readonly Player[];
  /** How many players the room has ever had, which numbers the next one. */
  readonly joins: number;
  /** Null once the last person has left, which closes the room. */
  readonly hostId: string | null;
  readonly match: Match | null;
  /** The public view of the match, kept because nearly every decision reads it. */
  readonly table: View | null;
  /** From 1. Each rematch adds one. */
  readonly matchNumber: number;
  readonly humansAtStart: number;
  /** False once a move was taken back with no other person there to agree. */
  readonly isRated: boolean;
  /** When the match last moved on. Pauses for show count from here. */
  readonly movedAt: number;
  readonly bidTimes: readonly number[];
  readonly pause: Pause | null;
  readonly takeBack: TakeBackRequest | null;
  readonly laidDown: LaidDown | null;
  /** Matches won in this room. */
  readonly tally: Readonly<Record<Team, number>>;
  readonly chat: readonly ChatMessage[];
}

export type Phase =
  | 'waiting'
  | 'shuffling'
  | 'bidding'
  | 'trump_selection'
  | 'playing'
  | 'trick_acknowledgment'
  | 'hand_complete'
  | 'set'
  | 'finished';

const PHASE_FOR: Readonly<Record<View['phase'], Phase>> = {
  dealing: 'shuffling',
  bidding: 'bidding',
  declaring: 'trump_selection',
  playing: 'playing',
  over: 'finished',
};

export function phaseOf({ table, pause }: Room): Phase {
  if (!table) return 'waiting';
  if (pause?.kind === 'trick') return 'trick_acknowledgment';
  if (pause && table.phase === 'dealing') return table.outcome === 'set' ? 'set' : 'hand_complete';
  return PHASE_FOR[table.phase];
}
