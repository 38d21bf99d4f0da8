// What a club keeps of a tournament. Anyone can read it, so it is made from what anyone can read of the tournament.
import { memberKeyOf } from '@42/protocol';
import {
  championsOf,
  enteredPlayers,
  matchesDue,
  playerRecordsOf,
  statusOf,
  type Tournament,
  teamById,
  withContactsMasked,
} from '@42/tournament';
import type { ClubEvent, ClubResult } from './schema.ts';

export type EventSummary = Pick<ClubEvent, 'name' | 'kind' | 'status' | 'matchDays' | 'champions'>;

export type PlayerLine = Omit<ClubResult, 'event' | 'member'>;

/** A league's day is that of its first round. Other events have only the day that an organiser gives them. */
export const ownDayOf = ({ format, days }: Tournament): string | undefined =>
  format.kind === 'league' ? (days[0] ?? format.firstDay) : undefined;

export function eventSummaryOf(stored: Tournament): EventSummary {
  const tournament = withContactsMasked(stored);
  return {
    name: tournament.name,
    kind: tournament.format.kind,
    status: statusOf(tournament),
    matchDays: [...new Set(matchesDue(tournament).map(({ day }) => day))],
    champions: championsOf(tournament).flatMap((team) => teamById(tournament, team)?.name ?? []),
  };
}

export function playerLinesOf(stored: Tournament): PlayerLine[] {
  const tournament = withContactsMasked(stored);
  const isOver = statusOf(tournament) === 'over';
  return playerRecordsOf(tournament).map((record) => {
    const { player, name, isSubstitute, wins, losses, marksFor, marksAgainst } = record;
    const place = isOver && !isSubstitute ? record.place : null;
    return { player, name, nameKey: memberKeyOf(name), isSubstitute, place, wins, losses, marksFor, marksAgainst };
  });
}

/**
 * The names that two of the entered players share. Nothing says which of them is the member. Substitutes are left out,
 * since one is often a player from a team that has the week off.
 */
export function sharedNamesIn(tournament: Tournament): Set<string> {
  const keys = enteredPlayers(tournament).map(({ name }) => memberKeyOf(name));
  return new Set(keys.filter((key, index) => keys.indexOf(key) !== index));
}
