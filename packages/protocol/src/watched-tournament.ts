import type { Tournament } from '@42/tournament';

/** All that anyone may know of a tournament. Every screen gets the same, and works out the rest. */
export interface WatchedTournament {
  readonly code: string;
  readonly revision: number;
  readonly tournament: Tournament;
  /** The players whom somebody has said they are. */
  readonly claimed: readonly string[];
}
