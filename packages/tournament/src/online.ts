// Which matches are played at an online table.
import { checkHasSchedule } from './league/arrangements.ts';
import type { TournamentMatch } from './match.ts';
import { matchesInPlay } from './matches.ts';
import { hasSchedule } from './movements.ts';
import { TournamentRefusal } from './refusal.ts';
import { matchAsSeen, type SeenMatch } from './scores.ts';
import { type Tournament, withSitting } from './tournament.ts';

/**
 * The matches that need a table online. In a league those are the ones whose players have asked for one and, if the
 * whole league is online, each that is the next for both of its teams.
 */
export function matchesOnline(tournament: Tournament): readonly TournamentMatch[] {
  const { format } = tournament;
  const isOnline = format.venue === 'online';
  if (!hasSchedule(format)) return isOnline ? matchesInPlay(tournament) : [];
  const haveEarlierMatch = new Set<string | null>();
  return matchesInPlay(tournament).filter(({ teams, sitting }) => {
    const isNext = !teams.some((team) => haveEarlierMatch.has(team));
    for (const team of teams) haveEarlierMatch.add(team);
    return sitting?.isOnline || sitting?.room || (isOnline && isNext);
  });
}

export function playOnline(tournament: Tournament, seen: SeenMatch): Tournament {
  checkHasSchedule(tournament, 'be taken online by itself');
  const { id, state, sitting } = matchAsSeen(tournament, seen);
  if (state !== 'playing') throw new TournamentRefusal('match-not-open', 'That match is not waiting to be played.');
  return sitting?.isOnline ? tournament : withSitting(tournament, id, { isOnline: true });
}
