// What follows from the qualifying rounds of teams: the brackets' seeds, their matches and the final standings.
import { bracketOf } from './bracket.ts';
import type { TeamsFormat } from './format.ts';
import { otherSide, qualifyingMatches, type TournamentMatch } from './match.ts';
import { ranked, type Standing, sortedBy, talliesOver } from './ranking.ts';
import type { Tournament, TournamentTeam } from './tournament.ts';

type Matches = readonly TournamentMatch[];

/** The teams of each bracket, the best first. */
export function seedsOf(
  tournament: Tournament<TeamsFormat>,
  matches: Matches,
): Record<'bracket' | 'consolation', TournamentTeam[]> {
  const { teams, entrants, keptSeeds } = tournament;
  const { bracket } = tournament.format;
  const byId = new Map(teams.map((team) => [team.id, team]));
  const entered = (keptSeeds ?? entrants ?? []).flatMap((id) => byId.get(id) ?? []);
  const seeds = keptSeeds || !entrants ? entered : ranked(tournament, entered, matches);
  const size = bracket?.size ?? seeds.length;
  return { bracket: seeds.slice(0, size), consolation: bracket?.consolation ? seeds.slice(size) : [] };
}

export function matchesWithBrackets(tournament: Tournament<TeamsFormat>): TournamentMatch[] {
  const qualifying = qualifyingMatches(tournament);
  const { bracket, consolation } = seedsOf(tournament, qualifying);
  return qualifying.concat(
    bracketOf(tournament, 'bracket', bracket),
    bracketOf(tournament, 'consolation', consolation),
  );
}

/** The round in which each team was eliminated. */
function exitsFrom({ bracket }: TeamsFormat, matches: Matches): Map<string | null, number> {
  const losses = new Map<string | null, number>();
  const exits = new Map<string | null, number>();
  for (const { stage, teams, winner, round, isBye, sitting } of matches) {
    if (stage === 'qualifying' || isBye) continue;
    // Teams that both went home rank below those that played the same round and lost.
    if (sitting?.isAbandoned) for (const team of teams) exits.set(team, round - 0.5);
    if (winner === null) continue;
    const loser = teams[otherSide(winner)];
    losses.set(loser, (losses.get(loser) ?? 0) + 1);
    if (losses.get(loser) === bracket?.lives) exits.set(loser, round);
  }
  return exits;
}

/**
 * Ranks the bracket's teams by how long they lasted, then the consolation bracket's teams, and then the rest. The
 * qualifying results break ties.
 */
export function standingsWithBrackets(tournament: Tournament<TeamsFormat>, matches: Matches): Standing[] {
  const { bracket, consolation } = seedsOf(tournament, matches);
  const exits = exitsFrom(tournament.format, matches);
  const tallyOf = talliesOver(tournament.format, matches);
  const seeded = new Set([...bracket, ...consolation]);
  const rest = ranked(tournament, tournament.teams, matches).filter((team) => !seeded.has(team));
  const byExit = (teams: TournamentTeam[]) =>
    sortedBy(teams, ({ id }) => [-(exits.get(id) ?? Number.MAX_SAFE_INTEGER)]);
  return [...byExit(bracket), ...byExit(consolation), ...rest].map((team, index) => ({
    team: team.id,
    place: index + 1,
    ...tallyOf(team),
    isOut: exits.has(team.id) || (!!tournament.entrants && !seeded.has(team)),
  }));
}
