// Who really plays a match, which is not always who is on its teams now.
import type { Side, TournamentMatch } from './match.ts';
import { sideById, sideOfTeam } from './sides.ts';
import { type LineupChange, type TeamMember, type Tournament, teamOfPlayer } from './tournament.ts';

/** If a former player's match is reopened, it is for the team's present players to play it. */
export const lineupChangesIn = ({ lineupChanges }: Tournament, { id, teams, state }: TournamentMatch): LineupChange[] =>
  lineupChanges.filter(
    ({ match, team, role }) => match === id && teams.includes(team) && (role === 'substitute' || state === 'over'),
  );

/** The players of one side of a match, in the order of their places. */
export function lineupOf(
  tournament: Tournament,
  match: TournamentMatch,
  side: Side,
  regulars = sideById(tournament, match.teams[side])?.players ?? [],
): TeamMember[] {
  const changes = lineupChangesIn(tournament, match).filter(({ team }) => team === match.teams[side]);
  return regulars.map((regular, index) => changes.find(({ place }) => place === index)?.player ?? regular);
}

/** Such as "Ann & Bob". */
export const lineupNamesOf = (tournament: Tournament, match: TournamentMatch, side: Side): string =>
  lineupOf(tournament, match, side)
    .map(({ name }) => name)
    .join(' & ');

/** The side that a player speaks for in a match, as one of its team or as its substitute. */
export function sideOfPlayer(tournament: Tournament, match: TournamentMatch, player: string): Side | undefined {
  const substitution = lineupChangesIn(tournament, match).find(
    (change) => change.role === 'substitute' && change.player.id === player,
  );
  return sideOfTeam(match, substitution?.team ?? teamOfPlayer(tournament, player)?.id);
}

/** The player's own team, or the team that they substitute for. */
export const teamIdOfPlayer = (tournament: Tournament, player: string | undefined): string | undefined =>
  teamOfPlayer(tournament, player)?.id ?? tournament.lineupChanges.find((change) => change.player.id === player)?.team;
