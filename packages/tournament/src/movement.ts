import type { Format } from './format.ts';
import type { TournamentMatch } from './match.ts';
import type { Standing } from './ranking.ts';
import type { Tournament } from './tournament.ts';

/**
 * A movement, as whist and bridge players call it, says who meets whom. Each kind of format has one, which states all
 * that is particular to it. Entries, scores, corrections and walkovers are shared, and ask only the movement.
 */
export interface Movement<Kind extends Format = Format> {
  /** Single players are drawn into teams, or may stay alone with a bot for a partner, or are all that enter. */
  readonly entrants: 'teams' | 'teams-or-alone' | 'players';
  /**
   * Whether a round's matches are played together, before the next is drawn, or in any order. In the second case the
   * whole schedule is drawn at the start, each match has a day, and its teams arrange how and when to play it.
   */
  readonly order: 'together' | 'any';
  /** What becomes of a match when one of its teams goes home. If the match waits, the director decides. */
  readonly leaving: 'forfeits' | 'bots-play' | 'match-waits';
  /** Whether a match is scored in games, which people can enter and correct, or deal by deal, and only by its table. */
  readonly scoring: 'games' | 'deals';
  /** Whether each table shakes its own dominoes, or all play the same deals, which must then be kept secret. */
  readonly dealing: 'own' | 'shared';
  /** The most teams that can enter. */
  capacity(format: Kind): number;
  /** The settings that cannot change once play has begun. Each key is what a refusal calls that setting. */
  fixedAtStart(format: Kind): Readonly<Record<string, unknown>>;
  /** Every match that has been drawn, stage by stage and round by round. */
  matches(tournament: Tournament<Kind>): TournamentMatch[];
  hasRoundLeft(tournament: Tournament<Kind>): boolean;
  /** Draws the next round or, in a league, all of them. */
  drawRound(tournament: Tournament<Kind>, now: number): Tournament;
  /** Finds matches for a team that has been added since the start. */
  admit(tournament: Tournament<Kind>, team: string, matches: readonly TournamentMatch[], now: number): Tournament;
  standings(tournament: Tournament<Kind>, matches: readonly TournamentMatch[]): Standing[];
}
