import type { Move, Seat } from '@42/engine';
import type { Difficulty, RuleChoice, Speed } from './settings.ts';

/** One of the host's choices, with its new value. */
export type HostChoice =
  | { readonly name: 'absence'; readonly value: 'wait' | 'bot' }
  | { readonly name: 'playsForced'; readonly value: boolean }
  | { readonly name: 'callLink'; readonly value: string | null };

/** What a person in the room can ask for. */
export type PlayerCommand =
  | { readonly type: 'move'; readonly move: Move }
  /** The shaker draws a domino from the pool. This is only a ceremony, and has no effect on the deal. */
  | { readonly type: 'draw' }
  /** Cuts the shuffle short. Any seated player may. */
  | { readonly type: 'deal' }
  | { readonly type: 'acknowledge' }
  /** Ready for the next hand, which starts when everyone is. */
  | { readonly type: 'continue' }
  /** Starts the next hand without waiting for the others. */
  | { readonly type: 'next-hand' }
  /** Ready for the next match, which starts when everyone seated is. */
  | { readonly type: 'rematch' }
  | { readonly type: 'lay-down' }
  | { readonly type: 'ask-take-back' }
  | { readonly type: 'answer-take-back'; readonly agree: boolean }
  /** A message that is sent again with the same `id` is posted only once. */
  | { readonly type: 'say'; readonly id: string; readonly text: string; readonly teamOnly: boolean }
  | { readonly type: 'rename'; readonly name: string }
  /** A seat of null means to watch. A seat that is taken during a match is taken from the next deal. */
  | { readonly type: 'seat'; readonly playerId: string; readonly seat: Seat | null }
  /** Answers an onlooker who has asked for a seat. */
  | { readonly type: 'answer-seat'; readonly playerId: string; readonly agree: boolean }
  /** Seats those who have waited longest, in place of the losers or of those who have sat longest. */
  | { readonly type: 'rotate'; readonly out: 'losers' | 'in-turn' }
  | { readonly type: 'remove'; readonly playerId: string }
  | { readonly type: 'add-bot'; readonly seat: Seat }
  | { readonly type: 'set-level'; readonly seat: Seat; readonly level: Difficulty }
  /** Bots take the empty seats, and those of people who have not asked to play. */
  | { readonly type: 'start' }
  | { readonly type: 'set-rules'; readonly rules: RuleChoice; readonly difficulty: Difficulty }
  | { readonly type: 'set-speed'; readonly speed: Speed }
  | { readonly type: 'set-clock'; readonly turnSeconds: number | null }
  | { readonly type: 'set-listed'; readonly isListed: boolean }
  | { readonly type: 'choose'; readonly choice: HostChoice }
  /** Asks to go on without a host who is away. */
  | { readonly type: 'ask-to-host' }
  /** Lets a bot play for someone who is away or keeps the table waiting. */
  | { readonly type: 'stand-in'; readonly playerId: string }
  /** Takes the seat back from that bot, as any other command does too. */
  | { readonly type: 'come-back' }
  | { readonly type: 'answer-knock'; readonly number: number; readonly admit: boolean }
  | { readonly type: 'leave' };

/** What a person asks at the door. */
export type DoorCommand =
  /** Someone who is in the room already stays one player, under the new name. `empty` is any empty seat. */
  | { readonly type: 'enter'; readonly person: string; readonly name: string; readonly seat: Seat | 'empty' | null }
  /** The specification's way in: an empty seat, and another for each new name. */
  | { readonly type: 'join'; readonly person: string; readonly name: string }
  | { readonly type: 'use-key'; readonly person: string; readonly digest: string }
  | { readonly type: 'knock'; readonly person: string; readonly playerId: string }
  /** Takes a seat away from this person's own device, or from all that were let in after it. */
  | { readonly type: 'put-out'; readonly person: string; readonly whom: 'self' | 'later' }
  /** Two people have turned out to be one. Only an account that the guest has just made takes over their ratings. */
  | { readonly type: 'merge'; readonly person: string; readonly into: string; readonly bringsRatings?: boolean };

/** Someone who looks for a game. */
export interface Seeker {
  readonly person: string;
  readonly name: string;
}

/** The commands that the room gives itself when a timer runs out. */
export type Timeout =
  | { readonly type: 'deal' }
  | { readonly type: 'resume' }
  | { readonly type: 'settle-take-back' }
  | { readonly type: 'fill-seats' }
  | { readonly type: 'begin' }
  | { readonly type: 'drop-match' }
  | { readonly type: 'lose-patience' }
  | { readonly type: 'call-time' }
  | { readonly type: 'play-forced' }
  | { readonly type: 'pass-host' }
  | { readonly type: 'drop-knock'; readonly number: number }
  | { readonly type: 'mark-gone'; readonly playerId: string }
  | { readonly type: 'dismiss'; readonly playerId: string }
  | { readonly type: 'forfeit'; readonly playerId: string };

/** Whoever submits a command that names a player has checked that the player is the caller's. */
export type Command =
  | {
      readonly type: 'player';
      readonly playerId: string;
      readonly command: PlayerCommand;
      /** The room's position when the command was chosen. */
      readonly position?: number;
    }
  | { readonly type: 'cut-key'; readonly playerId: string; readonly digest: string }
  | { readonly type: 'arrive'; readonly playerId: string }
  | { readonly type: 'go-away'; readonly playerId: string; readonly since: number }
  /** After an outage nobody is known to be there: everyone is away from now until they are heard from. */
  | { readonly type: 'roll-call' }
  | { readonly type: 'bot-move'; readonly move: Move }
  /** `reserve` and `call-off` come from the tournament that reserved the table. */
  | { readonly type: 'reserve'; readonly seat: Seat; readonly name: string; readonly people: readonly string[] }
  | { readonly type: 'call-off' }
  /** Play Now sends `match-up` to the table that it has chosen, and `move-on` to the table that a pair asked from. */
  | { readonly type: 'match-up'; readonly seekers: readonly (Seeker & { readonly seat: Seat })[] }
  | { readonly type: 'move-on'; readonly code: string }
  /** The server keeps this player out of the next match, because somebody in it has blocked them. */
  | { readonly type: 'unseat'; readonly playerId: string }
  | DoorCommand
  | Timeout;
