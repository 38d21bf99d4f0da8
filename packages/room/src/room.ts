import type { Deal, Domino, Match, Move, Seat, View } from '@42/engine';
import type { News } from './news.ts';
import type { Difficulty, RoomSettings } from './settings.ts';
import type { Choices, TableKind, Terms } from './terms.ts';

/** A player who has been `away` long enough is `gone`. The table's terms say whether a bot then plays the seat. */
export type Presence = 'present' | 'away' | 'gone';

/** How far a match has got: so many hands are over, and so many tricks of the next. */
export interface Progress {
  readonly hands: number;
  readonly tricks: number;
}

/** A person or a bot in one room. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** Null for an onlooker. */
  readonly seat: Seat | null;
  /** Who may act as this player: whoever came in, then those whom a seat key or a knock let in. Empty for a bot. */
  readonly people: readonly string[];
  /** Null for a person. */
  readonly level: Difficulty | null;
  readonly presence: Presence;
  readonly awaySince: number;
  /** A bot stands in for them, because somebody asked for that or because they kept letting the clock run out. */
  readonly isIdle: boolean;
  /** How many times in a row the turn clock has run out on them. */
  readonly missedTurns?: number;
  /** What was played while they were away. It is kept until their next move. */
  readonly missed?: { readonly from: Progress; readonly to: Progress };
  /** They have asked to play the next match, by sitting down or by saying so. */
  readonly isReady: boolean;
  /** The seat that an onlooker has asked for, the players who have agreed, and whether one has said no. */
  readonly nextSeat: Seat | null;
  readonly welcomedBy?: readonly string[];
  readonly wasRefusedSeat?: boolean;
  /** When they last sat down or began to watch. */
  readonly placeSince: number;
  /** Among those who have left, the name of the host who removed them. */
  readonly removedBy?: string;
  /** They came in while the table was listed. */
  readonly isStranger?: true;
  /** How they asked Play Now for a game, for as long as they keep the seat that it gave them. */
  readonly sought?: 'alone' | 'as-pair';
}

interface Line {
  /** Counts from 1 through the room's life. */
  readonly number: number;
  readonly playerId: string;
  readonly playerName: string;
  readonly at: number;
}

export interface Message extends Line {
  /** The sender's own id for the message. */
  readonly id: string;
  readonly text: string;
  /** Who may read a team message. Null if everyone may. */
  readonly readers: readonly string[] | null;
}

export interface NewsLine extends Line {
  readonly id: null;
  readonly news: News;
  readonly readers: null;
}

export type ChatLine = Message | NewsLine;

/** One person's wins, which hold when partners and names change, and when people go and come back. */
export interface TallyLine {
  /** Null for someone who had left by release 2's last snapshot, which knew them only by name. */
  readonly playerId: string | null;
  readonly people: readonly string[];
  readonly name: string;
  readonly won: number;
  readonly played: number;
}

/** The tournament that a reserved table is part of. */
export interface Booking {
  readonly title: string;
  /** The kind of the tournament's format, which decides what the page calls it. An older stored room has none. */
  readonly eventKind?: 'stages' | 'duplicate' | 'league' | 'mixer';
  /** The page that its players go back to. */
  readonly link: string;
  /** How long the match waits for everyone. Null if it waits for as long as they take. */
  readonly until: number | null;
  /** The table plays one game of a match that may take several. */
  readonly isInSeries?: true;
}

export interface SeatKey {
  readonly digest: string;
  readonly playerId: string;
  readonly at: number;
  readonly usedBy: string | null;
}

/** A person at the door who says that they are one of the players. */
export interface Knock {
  readonly number: number;
  readonly person: string;
  readonly playerId: string;
  readonly at: number;
  readonly isRefused: boolean;
}

/** What lasts from one match to the next. A `recapped` event stores it, so a change here needs an upgrade. */
export interface StandingTable {
  readonly code: string;
  readonly createdAt: number;
  readonly openedWithBots: readonly Seat[];
  readonly settings: RoomSettings;
  readonly kind: TableKind;
  readonly choices: Choices;
  readonly booking: Booking | null;
  /** A preset first deal, used in place of a random one. It is never included in a view. */
  readonly firstDeal?: { readonly shaker: Seat; readonly hands: Deal['hands'] };
  /** In the order that they came. */
  readonly players: readonly Player[];
  /** The host stays the host while away. It is null only if nobody is left who could be. */
  readonly hostId: string | null;
  /** How many players and knocks the room has ever had. The next of each is numbered from these. */
  readonly joins: number;
  readonly knockCount: number;
  /** How many matches have been started. */
  readonly matchNumber: number;
  /** Goes up with every start, deal, move and take-back, and with nothing else. */
  readonly position: number;
  readonly tally: readonly TallyLine[];
  readonly chat: readonly ChatLine[];
  readonly keys: readonly SeatKey[];
  readonly knocks: readonly Knock[];
}

/** The table is looking at a finished trick, or at the result of a hand. */
export interface Pause {
  readonly kind: 'trick' | 'result';
  /** The players who have said that they have seen it. */
  readonly ready: readonly string[];
  readonly firstReadyAt: number | null;
}

export interface PendingTakeBack {
  readonly playerId: string;
  readonly at: number;
  readonly agreed: readonly string[];
}

export interface LaidDown {
  readonly seat: Seat;
  readonly dominoes: readonly Domino[];
}

export type Lineup = Readonly<Record<Seat, Player>>;

/** A person who left while the match was in play. */
export interface Departure {
  readonly player: Player;
  /** How many hands were over. */
  readonly hand: number;
}

/** Why a match counts for nobody. */
export type Flaw = 'two-seats' | 'seat-changed-hands' | 'take-back' | 'shared-deal';

/** How two partners came to be: by their own choice, by Play Now's, or by taking seats among strangers. */
export type Partnership = 'came-together' | 'matched' | 'strangers';

/** What a match means for one player's rating. */
export type StakeStatus =
  /** The rating goes up or down at the match's end. */
  | 'open'
  /** The player walked out, or a partner who came with them did, and the rating went down then. */
  | 'lost'
  /** The partner whom Play Now chose has walked out, so the rating cannot go down. */
  | 'gain-only'
  /** The player left after such a partner, at no cost. */
  | 'excused'
  /** The player was not there for the first deal. */
  | 'absent'
  /** The player has yet to finish another rated match against bots. */
  | 'unfinished-match'
  /** The player was dealt in as a guest, and then signed in to an account that they had already. */
  | 'signed-in-late';

export interface Stake {
  readonly playerId: string;
  readonly seat: Seat;
  /** Who held the seat at the first deal. The first account among them is the one that is rated. */
  readonly people: readonly string[];
  readonly partnership: Partnership;
  readonly isAgainstBots: boolean;
  readonly status: StakeStatus;
}

export interface Stakes {
  /** Whether any stake was open at the first deal. */
  readonly isRated: boolean;
  /** One for each person's seat. Bots have no stake. */
  readonly seats: readonly Stake[];
}

/** What begins afresh with each match. */
export interface MatchState {
  /** A finished match stays until the next one starts. */
  readonly match: Match | null;
  /** The match as an onlooker sees it. It is cached here, because nearly every decision reads it. */
  readonly publicView: View | null;
  /** Who sat where when the match began, and when it ended. */
  readonly starters: Lineup | null;
  readonly finishers: Lineup | null;
  readonly departures: readonly Departure[];
  /** The last few people to leave, onlookers too, so that they can still be blocked or reported. */
  readonly leavers: readonly Player[];
  /** The people who were put out of a seat, and how many hands were over. They have seen its dominoes. */
  readonly putOut: readonly { readonly person: string; readonly seat: Seat | null; readonly hand: number }[];
  /** Somebody's request to go on without the host. */
  readonly hostRequest: { readonly playerId: string; readonly at: number } | null;
  /** The room that the seated pair have gone on to. */
  readonly nextRoom: string | null;
  /** The players who have been present during the match, and those who have made a move of their own. */
  readonly seenBy: readonly string[];
  readonly playedBy: readonly string[];
  readonly flaw: Flaw | null;
  /** Null until the first deal, and in a match that cannot be rated. One that release 2 dealt has none either. */
  readonly stakes: Stakes | null;
  /** When the match last got any further, or lost a player. */
  readonly playedAt: number;
  /** When the present wait began. */
  readonly movedAt: number;
  /** That wait has been so long that the others may go on without whoever they wait for. */
  readonly isOverdue: boolean;
  /** The turn clock has run out, so a bot makes this move. */
  readonly isOutOfTime: boolean;
  /** People's latest moves, which are kept so that a repeated move can be recognized. */
  readonly recentMoves: readonly { readonly position: number; readonly move: Move }[];
  /** By player, the match before their last move of this hand. */
  readonly undo: Readonly<Record<string, { readonly position: number; readonly match: Match }>>;
  readonly bidTimes: readonly number[];
  readonly pause: Pause | null;
  readonly takeBack: PendingTakeBack | null;
  /** The last take-back, and the position that it left. */
  readonly takenBack: { readonly playerId: string; readonly position: number } | null;
  readonly laidDown: LaidDown | null;
}

export interface Room extends StandingTable, MatchState {
  /** They follow from the kind, the choices and the players, and are cached here as `publicView` is. */
  readonly terms: Terms;
}

export type RoomPhase =
  | 'waiting'
  | 'shuffling'
  | 'bidding'
  | 'trump_selection'
  | 'playing'
  | 'trick_acknowledgment'
  | 'hand_complete'
  | 'set'
  | 'finished';

const PHASE_FOR: Readonly<Record<View['phase'], RoomPhase>> = {
  dealing: 'shuffling',
  bidding: 'bidding',
  declaring: 'trump_selection',
  playing: 'playing',
  over: 'finished',
};

export function phaseOf({ publicView, pause }: Room): RoomPhase {
  if (!publicView) return 'waiting';
  if (pause?.kind === 'trick') return 'trick_acknowledgment';
  if (pause) return publicView.outcome === 'set' ? 'set' : 'hand_complete';
  return PHASE_FOR[publicView.phase];
}

/** Whether a match is under way. When none is, the room is a waiting room. */
export const isInPlay = ({ publicView }: Room): boolean => !!publicView && !publicView.winner;
