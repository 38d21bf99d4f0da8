import type { Deal, Move, Seat } from '@42/engine';
import type { Visitor } from './room.ts';
import type { Mode, Settings, Speed } from './settings.ts';

/** These shapes are stored. A change to one needs a new version, and `replay` must still read the old. */
export const ENTRY_VERSION = 1;

export interface Opened {
  readonly type: 'opened';
  readonly code: string;
  readonly mode: Mode;
  readonly settings: Settings;
  readonly startsWhenFull: boolean;
}

export type Happening =
  | { readonly type: 'joined'; readonly name: string; readonly seat: Seat | null; readonly owner: Visitor | null }
  | { readonly type: 'seated'; readonly playerId: string; readonly seat: Seat }
  | { readonly type: 'left'; readonly playerId: string }
  | { readonly type: 'signed-in'; readonly playerId: string; readonly account: string }
  | { readonly type: 'arrived'; readonly playerId: string }
  | { readonly type: 'went-away'; readonly playerId: string; readonly since: number }
  | { readonly type: 'covered'; readonly playerId: string }
  | { readonly type: 'roll-called' }
  | { readonly type: 'started'; readonly shaker: Seat }
  | { readonly type: 'dealt'; readonly hands: Deal['hands'] }
  | { readonly type: 'moved'; readonly move: Move; readonly byBot?: true }
  | { readonly type: 'laid-down'; readonly seat: Seat; readonly moves: readonly Move[] }
  | { readonly type: 'readied'; readonly playerId: string }
  | { readonly type: 'resumed' }
  | { readonly type: 'take-back-asked'; readonly playerId: string }
  | { readonly type: 'take-back-agreed'; readonly playerId: string }
  | { readonly type: 'take-back-dropped' }
  | { readonly type: 'took-back'; readonly playerId: string }
  | { readonly type: 'speed-set'; readonly speed: Speed }
  | {
      readonly type: 'said';
      readonly id: string;
      readonly playerId: string;
      readonly text: string;
      readonly teamOnly: boolean;
    };

type Timed<What> = What & { readonly at: number };

export type RoomEvent = Timed<Opened | Happening>;

export type EventOf<Type extends RoomEvent['type']> = Extract<RoomEvent, { type: Type }>;

/** The events of one command, which are stored together or not at all. A room's entries count from 1. */
export interface Entry {
  readonly version: number;
  readonly seq: number;
  readonly events: readonly RoomEvent[];
}
