import type { Tournament } from '@42/tournament';
import type { Changes } from './changes.ts';

/** All that anyone may know of a tournament. Every screen gets the same, and works out the rest. */
export interface WatchedTournament {
  readonly code: string;
  readonly revision: number;
  readonly tournament: Tournament;
  /** The players whom somebody has said they are. */
  readonly claimed: readonly string[];
}

/** The first news of a subscription is the whole, and the rest are changes to it. */
export type TournamentNews =
  { readonly whole: WatchedTournament; readonly now: number } | { readonly changes: Changes };
