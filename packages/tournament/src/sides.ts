// A side of a match is usually a team. In a mixer it is a partnership of two teams of one, which lasts for one round,
// and its id is made of theirs: `t2-t8`, or `t2-bot` if a bot is the partner.
import type { Fixture, Side } from './match.ts';
import { type Tournament, type TournamentTeam, teamById } from './tournament.ts';

export const BOT = 'bot';

export const partnershipOf = (one: string, other: string): string => `${one}-${other}`;

/** The ids that make up a side's id, which may include a bot's. */
export const partsOfSide = (side: string | null): string[] => side?.split('-') ?? [];

export function teamsOnSide(side: string | null): string[] {
  if (side === null) return [];
  return side.includes('-') ? partsOfSide(side).filter((id) => id !== BOT) : [side];
}

export const sideOfTeam = ({ teams }: Pick<Fixture, 'teams'>, team: string | undefined): Side | undefined =>
  ([0, 1] as const).find((side) => !!team && teamsOnSide(teams[side]).includes(team));

/** A side as it is shown and seated. A partnership has gone home only when both of its players have. */
export function sideById(
  tournament: Tournament,
  id: string | null | undefined,
): Pick<TournamentTeam, 'id' | 'name' | 'players' | 'isGone'> | undefined {
  if (!id?.includes('-')) return teamById(tournament, id);
  const teams = teamsOnSide(id).flatMap((each) => teamById(tournament, each) ?? []);
  const [first, second = 'a bot'] = teams.map(({ name }) => name);
  return {
    id,
    name: first ? `${first} & ${second}` : 'Bots',
    players: teams.flatMap(({ players }) => players),
    isGone: teams.every(({ isGone }) => isGone),
  };
}

export const isDeserted = (tournament: Tournament, sides: Fixture['teams']): boolean =>
  sides.every((id) => sideById(tournament, id)?.isGone ?? true);
