// The time limit in a hall. A qualifying round has one clock, and in a bracket each match has its own.
import type { TournamentMatch } from './match.ts';
import { matchesInPlay } from './matches.ts';
import { hasSchedule } from './movements.ts';
import { TournamentRefusal } from './refusal.ts';
import { type Tournament, withSitting } from './tournament.ts';

/** When a match's time is up, or `called` if the director has called it. Null if it has no limit. */
export function timeLimitOf(
  { format, clock }: Tournament,
  { sitting, state }: TournamentMatch,
): number | 'called' | null {
  if (!clock || !sitting || state !== 'playing' || format.kind === 'duplicate') return null;
  if (clock.isCalled && sitting.isCut) return 'called';
  return format.minutes && Math.max(clock.startedAt, sitting.startedAt ?? 0) + 60_000 * format.minutes;
}

/** The matches that calling time would end: those whose time is up or, if there are none, all that are in play. */
export function matchesToCall(tournament: Tournament, now: number): readonly TournamentMatch[] {
  const inPlay = matchesInPlay(tournament);
  const overdue = inPlay.filter((match) => {
    const limit = timeLimitOf(tournament, match);
    return typeof limit === 'number' && limit <= now;
  });
  return overdue.length > 0 ? overdue : inPlay;
}

export function callTime(tournament: Tournament, now: number): Tournament {
  if (hasSchedule(tournament.format)) {
    throw new TournamentRefusal('invalid-format', "A league's matches have no time limit.");
  }
  return matchesToCall(tournament, now).reduce<Tournament>(
    (called, { id }) => withSitting(called, id, { isCut: true }),
    {
      ...tournament,
      clock: tournament.clock && { ...tournament.clock, isCalled: true },
    },
  );
}
