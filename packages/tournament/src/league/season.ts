// Where a league stands on a given day.
import { dayAt } from '../days.ts';
import type { TournamentMatch } from '../match.ts';
import { matchesInPlay } from '../matches.ts';
import type { Tournament } from '../tournament.ts';

/** The day that it is in the league's own time zone. Other formats have no days. */
export const todayInLeague = ({ format }: Tournament, now: number): string | undefined =>
  format.kind === 'league' ? dayAt(now, format.timeZone) : undefined;

/** The matches that have a day and no result, the earliest first. */
export const matchesDue = (tournament: Tournament): (TournamentMatch & { readonly day: string })[] =>
  matchesInPlay(tournament)
    .filter((match): match is TournamentMatch & { day: string } => !!match.day)
    .sort((one, other) => Number(one.day > other.day) - Number(one.day < other.day));

/** The matches whose day has passed with no result, the earliest first. */
export function overdueMatches(tournament: Tournament, now: number): TournamentMatch[] {
  const today = todayInLeague(tournament, now);
  return today ? matchesDue(tournament).filter(({ day }) => day < today) : [];
}
