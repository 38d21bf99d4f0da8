// What a club keeps of a tournament. Anyone can read it, so it is made from what anyone can read of the tournament.
import { memberKeyOf } from '@42/protocol';
import {
  allPlayers,
  championsOf,
  standingsOf,
  statusOf,
  type Tournament,
  teamById,
  teamOfPlayer,
  withContactsMasked,
} from '@42/tournament';
import type { ClubEvent, ClubResult } from './schema.ts';

export type EventSummary = Pick<ClubEvent, 'name' | 'kind' | 'status' | 'matchDays' | 'champions'>;

export type PlayerLine = Omit<ClubResult, 'event' | 'member'>;

export function summaryOf(stored: Tournament): EventSummary {
  const tournament = withContactsMasked(stored);
  return {
    name: tournament.name,
    kind: tournament.format.kind,
    status: statusOf(tournament),
    matchDays: [],
    champions: championsOf(tournament).flatMap((team) => teamById(tournament, team)?.name ?? []),
  };
}

export function linesOf(stored: Tournament): PlayerLine[] {
  const tournament = withContactsMasked(stored);
  const standings = new Map(standingsOf(tournament).map((line) => [line.team, line]));
  const isOver = statusOf(tournament) === 'over';
  return allPlayers(tournament).map(({ id, name }) => {
    const team = teamOfPlayer(tournament, id)?.id ?? null;
    const { place = null, wins = 0, losses = 0, marksFor = 0, marksAgainst = 0 } = standings.get(team ?? '') ?? {};
    const tally = { wins, losses, marksFor, marksAgainst };
    return {
      player: id,
      name,
      nameKey: memberKeyOf(name),
      team,
      opponents: [],
      place: isOver ? place : null,
      ...tally,
    };
  });
}

/** The names that two of the entered players share. Nothing says which of them is the member. */
export function sharedNamesIn(tournament: Tournament): Set<string> {
  const keys = allPlayers(tournament).map(({ name }) => memberKeyOf(name));
  return new Set(keys.filter((key, index) => keys.indexOf(key) !== index));
}
