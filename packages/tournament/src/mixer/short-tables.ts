// What a director can do about a mixer's table when somebody at it has gone home before its game is over.
import type { TournamentMatch } from '../match.ts';
import { partnersChange } from '../movements.ts';
import { TournamentRefusal } from '../refusal.ts';
import { clearScore, matchAsSeen, type SeenMatch } from '../scores.ts';
import { partnershipOf, partsOfSide, teamsOnSide } from '../sides.ts';
import {
  type Pairing,
  presentTeams,
  type Tournament,
  type TournamentTeam,
  teamById,
  withSitting,
} from '../tournament.ts';
import { mixerHistoryOf } from './history.ts';

/** The players who are here and have no table in the latest round, because they sit out or have only just come. */
export function unseatedPlayers(tournament: Tournament): TournamentTeam[] {
  const tables = tournament.rounds.at(-1)?.filter(([, other]) => other);
  const seated = new Set(tables?.flat().flatMap(teamsOnSide));
  return partnersChange(tournament.format) && tables
    ? presentTeams(tournament).filter(({ id }) => !seated.has(id))
    : [];
}

export const leaversAt = (tournament: Tournament, { teams }: TournamentMatch): TournamentTeam[] =>
  teams
    .flatMap(teamsOnSide)
    .flatMap((id) => teamById(tournament, id) ?? [])
    .filter(({ isGone }) => isGone);

function tableAsSeen(tournament: Tournament, seen: SeenMatch): TournamentMatch {
  if (partnersChange(tournament.format)) return matchAsSeen(tournament, seen);
  throw new TournamentRefusal('invalid-format', "Only a mixer's table can be filled or called off.");
}

/** Gives each leaver's seat to a player who has no table, and who has been their partner's partner least. */
export function fillShortTable(tournament: Tournament, seen: SeenMatch): Tournament {
  const match = tableAsSeen(tournament, seen);
  const { rounds } = tournament;
  if (match.state !== 'playing' || match.round !== rounds.length) {
    throw new TournamentRefusal('match-not-open', 'That game is not being played.');
  }
  const leavers = leaversAt(tournament, match).map(({ id }) => id);
  const spare = unseatedPlayers(tournament).map(({ id }) => id);
  if (leavers.length === 0) return tournament;
  if (spare.length < leavers.length) {
    throw new TournamentRefusal('too-few-teams', 'Too few players are free to fill that table. Call it off instead.');
  }

  const ids = tournament.teams.map(({ id }) => id);
  const { partnered } = mixerHistoryOf(ids, rounds);
  function filled(player: string, partner: string): string {
    if (!leavers.includes(player)) return player;
    const timesWith = (id: string) => (ids.includes(partner) ? partnered.of(ids.indexOf(id), ids.indexOf(partner)) : 0);
    return spare.sort((one, other) => timesWith(one) - timesWith(other)).shift() as string;
  }
  function withSeatsFilled(side: string | null): string {
    const [one = '', other = ''] = partsOfSide(side);
    const first = filled(one, other);
    return partnershipOf(first, filled(other, first));
  }
  const teams: Pairing = [withSeatsFilled(match.teams[0]), withSeatsFilled(match.teams[1])];
  const newcomers = teams.flatMap(teamsOnSide);
  const round = (rounds.at(-1) ?? [])
    .filter(([one, other]) => other || !newcomers.includes(one))
    .map((pairing) => (pairing === match.teams ? teams : pairing));
  return withSitting({ ...tournament, rounds: rounds.with(-1, round) }, match.id, { teams, claims: [] });
}

/** Ends a table's game with no result, so that it counts for nobody. */
export function callOffTable(tournament: Tournament, seen: SeenMatch): Tournament {
  const { id, sitting } = tableAsSeen(tournament, seen);
  if (sitting?.isAbandoned) return tournament;
  return withSitting(clearScore(tournament, seen), id, { isAbandoned: true, claims: [] });
}
