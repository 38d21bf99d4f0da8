import type { Move, Seat } from '@42/engine';
import type { Visitor } from './room.ts';
import type { Speed } from './settings.ts';

/** What a person at the table can ask for. */
export type PlayerCommand =
  | { readonly type: 'move'; readonly move: Move }
  /** The shaker draws a domino from the pool. It is ceremony: the deal is drawn apart from it. */
  | { readonly type: 'draw' }
  /** Anyone cuts the shuffle short. */
  | { readonly type: 'deal' }
  | { readonly type: 'acknowledge' }
  /** Ready for the next hand, which starts when everyone is. */
  | { readonly type: 'continue' }
  /** Starts the next hand without waiting for the others. */
  | { readonly type: 'next-hand' }
  | { readonly type: 'rematch' }
  | { readonly type: 'lay-down' }
  | { readonly type: 'ask-take-back' }
  | { readonly type: 'answer-take-back'; readonly agree: boolean }
  /** Saying it again with the same `id` says it once. */
  | { readonly type: 'say'; readonly id: string; readonly text: string; readonly teamOnly: boolean }
  | { readonly type: 'seat'; readonly playerId: string; readonly seat: Seat }
  | { readonly type: 'remove'; readonly playerId: string }
  | { readonly type: 'add-bot'; readonly seat: Seat }
  /** Bots take any seats that are still empty. */
  | { readonly type: 'start' }
  | { readonly type: 'set-speed'; readonly speed: Speed }
  | { readonly type: 'leave' };

/** What falls due by the clock. */
export type Timeout =
  | { readonly type: 'deal' }
  | { readonly type: 'resume' }
  | { readonly type: 'drop-take-back' }
  | { readonly type: 'cover'; readonly playerId: string };

export type Command =
  /** Whoever submits this has checked that the player is the caller's. */
  | { readonly type: 'player'; readonly playerId: string; readonly command: PlayerCommand }
  | { readonly type: 'join'; readonly name: string; readonly visitor: Visitor }
  | { readonly type: 'sign-in'; readonly playerId: string; readonly account: string }
  | { readonly type: 'arrive'; readonly playerId: string }
  | { readonly type: 'go-away'; readonly playerId: string; readonly since: number }
  /** After an outage nobody is known to be there: everyone is away from now until they are heard from. */
  | { readonly type: 'roll-call' }
  | { readonly type: 'bot-move'; readonly move: Move }
  | Timeout;
