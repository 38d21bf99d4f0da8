// The addresses that take a match to the score pad, and bring its score back.
import {
  gamesClaimed,
  gamesFormatOf,
  lineupOf,
  type MarksPair,
  mostGamesIn,
  type Side,
  sideById,
  sideOfTeam,
  type TournamentMatch,
  winnerAfter,
} from '@42/tournament';
import type { Desk } from '../desk.tsx';

export const gameInPlay = ({ state, sitting }: TournamentMatch): number =>
  Math.max(1, (sitting?.games.length ?? 0) + Number(state === 'playing'));

/** The game that the viewer enters next. In a best of three a team goes on without waiting for the other to confirm. */
export function gameToEnter({ tournament, team, isDirector }: Desk, match: TournamentMatch): number {
  const { games = [], claims = [] } = match.sitting ?? {};
  const own = claims.find((claim) => match.teams.indexOf(claim.team) === sideOfTeam(match, team?.id));
  if (!own || isDirector) return gameInPlay(match);
  const entered = [...games, ...gamesClaimed(own)];
  return entered.length + Number(winnerAfter(entered, mostGamesIn(tournament.format, match)) === null);
}

export function padLink(desk: Desk, match: TournamentMatch): string {
  const { code, tournament } = desk;
  const namesIn = (side: Side) => lineupOf(tournament, match, side).map(({ name }) => name);
  const game = gameToEnter(desk, match);
  const [first, second] = match.teams.map((id) => sideById(tournament, id));
  const [north = '', south = ''] = namesIn(0);
  const [east = '', west = ''] = namesIn(1);
  return `/score-pad?${new URLSearchParams({
    pad: [code, match.id, ...match.teams, game].join('.'),
    ...{ us: first?.name ?? '', them: second?.name ?? '', north, east, south, west },
    to: String(gamesFormatOf(tournament).marksToWin),
    back: `/tournaments/${code}?match=${[match.id, ...match.teams, game].join('.')}`,
  })}`;
}

export interface PadScore {
  readonly game: number;
  readonly marks: MarksPair;
}

/** A pad's score names its teams and its game, since either may have moved on while it was being kept. */
export function scoreFromPad(): { id: string; teams: [string, string]; offered: PadScore } | undefined {
  const fields = new URLSearchParams(location.search);
  const [id, one, other, game] = fields.get('match')?.split('.') ?? [];
  const [, first, second] = /^(\d\d?)-(\d\d?)$/.exec(fields.get('marks') ?? '') ?? [];
  if (!id || !one || !other || !game || !first) return undefined;
  return { id, teams: [one, other], offered: { game: Number(game), marks: [Number(first), Number(second)] } };
}
