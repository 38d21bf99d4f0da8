import { dealsClosed } from './duplicate.ts';
import type { TournamentMatch } from './match.ts';
import { movementOf } from './movements.ts';
import { TournamentRefusal } from './refusal.ts';
import { hasStarted, hasTeamsFormat, type Tournament } from './tournament.ts';

type Matches = readonly TournamentMatch[];

const matchCache = new WeakMap<Tournament, { all: Matches; inPlay: Matches }>();

function derived(tournament: Tournament) {
  const known = matchCache.get(tournament);
  if (known) return known;
  const all = movementOf(tournament.format).matches(tournament);
  const matches = { all, inPlay: all.filter(({ state }) => state === 'playing') };
  matchCache.set(tournament, matches);
  return matches;
}

/** Every match that has been drawn, stage by stage and round by round. */
export const matchesOf = (tournament: Tournament): Matches => derived(tournament).all;

/** The matches that can be played now. In a league those are all that have no result, whatever their days. */
export const matchesInPlay = (tournament: Tournament): Matches => derived(tournament).inPlay;

export function matchById(tournament: Tournament, id: string): TournamentMatch {
  const match = matchesOf(tournament).findLast((each) => each.id === id);
  if (!match) throw new TournamentRefusal('no-such-match', 'This tournament has no such match.');
  return match;
}

/** The next thing to draw, or null if nothing is left. */
export function nextDraw(tournament: Tournament): 'round' | 'bracket' | null {
  if (tournament.entrants) return null;
  if (movementOf(tournament.format).hasRoundLeft(tournament)) return 'round';
  return hasTeamsFormat(tournament) && tournament.format.bracket ? 'bracket' : null;
}

export function statusOf(tournament: Tournament): 'open' | 'playing' | 'over' {
  const { format } = tournament;
  if (!hasStarted(tournament)) return 'open';
  if (format.kind === 'duplicate') return dealsClosed(tournament) < format.deals ? 'playing' : 'over';
  return matchesInPlay(tournament).length > 0 || nextDraw(tournament) ? 'playing' : 'over';
}
