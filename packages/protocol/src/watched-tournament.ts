import type { Tournament } from '@42/tournament';

/**
 * The public state of a tournament. Every screen gets the same data, and derives the brackets and standings from it.
 */
export interface WatchedTournament {
  readonly code: string;
  readonly revision: number;
  readonly tournament: Tournament;
  /** The ids of the players whose place somebody has claimed as their own. */
  readonly claimed: readonly string[];
  /** The devices that ask the director's leave to be a player. Each shows its number, so the director can tell which. */
  readonly requests: readonly { readonly number: number; readonly player: string }[];
  readonly hasDirector: boolean;
  /** The club whose event it is, if any. */
  readonly club?: { readonly code: string; readonly name: string };
}
