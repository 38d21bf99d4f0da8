import { matchesOf, statusOf } from './matches.ts';
import { movementOf } from './movements.ts';
import type { Standing } from './ranking.ts';
import type { Tournament } from './tournament.ts';

/** Every team's line, the best first. */
export const standingsOf = (tournament: Tournament): Standing[] =>
  movementOf(tournament.format).standings(tournament, matchesOf(tournament));

/** The winners, once it is over. There are several if they share first place, and none if both finalists went home. */
export const championsOf = (tournament: Tournament): string[] =>
  statusOf(tournament) === 'over'
    ? standingsOf(tournament).flatMap(({ team, place, isOut }) => (place === 1 && !isOut ? team : []))
    : [];
