import { lineupOf } from './lineups.ts';
import type { Side, TournamentMatch } from './match.ts';
import { matchesOf } from './matches.ts';
import { blankTally, type TeamTally, talliesOver } from './ranking.ts';
import { teamsOnSide } from './sides.ts';
import { standingsOf } from './standings.ts';
import type { TeamMember, Tournament } from './tournament.ts';

/** One player's part in a tournament. It counts only the matches that they really played. */
export interface PlayerRecord extends TeamTally {
  readonly player: string;
  readonly name: string;
  /** Their team and its place. Both are null for a single player who has no partner. */
  readonly team: string | null;
  readonly place: number | null;
  readonly isSubstitute: boolean;
}

/** A line for each player who is entered, and for each substitute and former player, in the order of the standings. */
export function playerRecordsOf(tournament: Tournament): PlayerRecord[] {
  const { format, teams, singles, lineupChanges } = tournament;
  const regulars = new Map(teams.map(({ id, players }) => [id, players]));

  function idsOn(match: TournamentMatch, side: Side): string[] {
    const usual = teamsOnSide(match.teams[side]).flatMap((team) => regulars.get(team) ?? []);
    return lineupOf(tournament, match, side, usual).map(({ id }) => id);
  }

  // Duplicate is scored in deals, for which it keeps no lineups, so each player has their pair's totals.
  const tallyOf = format.kind === 'duplicate' ? undefined : talliesOver(format, matchesOf(tournament), idsOn);
  const onTeams = standingsOf(tournament).flatMap(({ team, place, isOut: _, percent: __, ...teamTally }) => {
    const recordOf = (member: TeamMember, isSubstitute: boolean): PlayerRecord => ({
      player: member.id,
      name: member.name,
      team,
      place,
      isSubstitute,
      ...(tallyOf?.(member) ?? teamTally),
    });
    const others = new Map(lineupChanges.filter((each) => each.team === team).map((each) => [each.player.id, each]));
    return [
      ...(regulars.get(team) ?? []).map((player) => recordOf(player, false)),
      ...[...others.values()].map(({ player, role }) => recordOf(player, role === 'substitute')),
    ];
  });
  const unplaced = { team: null, place: null, isSubstitute: false, ...blankTally() };
  return [...onTeams, ...singles.map(({ id, name }) => ({ player: id, name, ...unplaced }))];
}
