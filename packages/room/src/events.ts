import type { Deal, Move, Seat, View } from '@42/engine';
import type { HostChoice } from './commands.ts';
import type { Flaw, Player, Stakes, StandingTable } from './room.ts';
import type { Difficulty, RoomSettings, Speed } from './settings.ts';

/** These shapes are stored. A change to one needs a new version, and `upgrade` must turn the old into the new. */
export const ENTRY_VERSION = 3;

export type Opened = { readonly type: 'opened' } & Pick<
  StandingTable,
  'code' | 'openedWithBots' | 'settings' | 'kind' | 'choices' | 'booking' | 'firstDeal'
>;

export type UntimedEvent =
  /**
   * A snapshot of the room. It begins the entry that starts each later match, so loading can skip all earlier entries.
   */
  | { readonly type: 'recapped'; readonly standing: StandingTable }
  /** A player came in. If `person` is null, the player is a bot. */
  | {
      readonly type: 'joined';
      readonly name: string;
      readonly seat: Seat | null;
      readonly person: string | null;
      readonly sought?: Player['sought'];
    }
  /** The seat is kept for them, in place of whomever it was kept for. Nobody may have claimed the name yet. */
  | { readonly type: 'reserved'; readonly seat: Seat; readonly name: string; readonly people: readonly string[] }
  | { readonly type: 'renamed'; readonly playerId: string; readonly name: string }
  | { readonly type: 'seated'; readonly playerId: string; readonly seat: Seat | null }
  | { readonly type: 'seat-asked'; readonly playerId: string; readonly seat: Seat | null }
  | { readonly type: 'seat-answered'; readonly playerId: string; readonly by: string; readonly agree: boolean }
  | { readonly type: 'left'; readonly playerId: string; readonly quietly?: true; readonly removedBy?: string }
  | { readonly type: 'host-asked'; readonly playerId: string }
  | { readonly type: 'host-passed'; readonly playerId: string }
  | { readonly type: 'handed-over'; readonly playerId: string; readonly people: readonly string[] }
  | { readonly type: 'key-cut'; readonly playerId: string; readonly digest: string }
  | { readonly type: 'knocked'; readonly playerId: string; readonly person: string }
  | { readonly type: 'knock-refused'; readonly number: number }
  | { readonly type: 'knock-dropped'; readonly number: number }
  /** The person was let in by the seat key with this digest or, with no digest, after a knock. */
  | { readonly type: 'let-in'; readonly playerId: string; readonly person: string; readonly digest?: string }
  | { readonly type: 'put-out'; readonly playerId: string; readonly people: readonly string[] }
  | { readonly type: 'arrived'; readonly playerId: string }
  | { readonly type: 'went-away'; readonly playerId: string; readonly since: number }
  | { readonly type: 'marked-gone'; readonly playerId: string }
  | { readonly type: 'idled'; readonly playerId: string; readonly isIdle: boolean }
  | { readonly type: 'roll-called' }
  /** Only a practice starts from a score. */
  | { readonly type: 'started'; readonly shaker: Seat; readonly score?: View['score'] }
  | { readonly type: 'match-dropped' }
  | { readonly type: 'flawed'; readonly flaw: Flaw }
  | { readonly type: 'dealt'; readonly hands: Deal['hands'] }
  | { readonly type: 'stakes-settled'; readonly stakes: Stakes }
  | { readonly type: 'stake-handed-over'; readonly guest: string; readonly heir: string | null }
  | { readonly type: 'moved'; readonly move: Move; readonly byBot?: true; readonly isForced?: true }
  | { readonly type: 'laid-down'; readonly seat: Seat; readonly moves: readonly Move[] }
  | { readonly type: 'readied'; readonly playerId: string }
  | { readonly type: 'resumed' }
  | { readonly type: 'patience-lost' }
  | { readonly type: 'time-called' }
  | { readonly type: 'take-back-asked'; readonly playerId: string }
  | { readonly type: 'take-back-agreed'; readonly playerId: string }
  | { readonly type: 'take-back-dropped' }
  | { readonly type: 'took-back'; readonly playerId: string }
  | { readonly type: 'rules-set'; readonly playerId: string; readonly settings: RoomSettings }
  | { readonly type: 'level-set'; readonly seat: Seat; readonly level: Difficulty }
  | { readonly type: 'speed-set'; readonly speed: Speed }
  | { readonly type: 'clock-set'; readonly playerId: string; readonly turnSeconds: number | null }
  | { readonly type: 'listed'; readonly playerId: string; readonly isListed: boolean }
  | { readonly type: 'chose'; readonly playerId: string; readonly choice: HostChoice }
  | { readonly type: 'moved-on'; readonly code: string }
  | {
      readonly type: 'said';
      readonly id: string;
      readonly playerId: string;
      readonly text: string;
      readonly teamOnly: boolean;
    };

export type RoomEvent = (Opened | UntimedEvent) & { readonly at: number };

export type EventOf<Type extends RoomEvent['type']> = Extract<RoomEvent, { type: Type }>;

/** The events of one command, which are stored together or not at all. A room's entries count from 1. */
export interface Entry {
  readonly version: number;
  readonly seq: number;
  /** They have the shapes of the entry's `version`, and `upgrade` turns them into today's. */
  readonly events: readonly RoomEvent[];
}

/** Whether the room can be loaded from this entry on, with none of those before it. */
export const isFreshStart = ({ events: [first] }: Entry): boolean =>
  first?.type === 'opened' || first?.type === 'recapped';
