// What can be arranged for a league's matches after the draw: their days, and who plays them.
import { isSameName } from '@42/room';
import { lineupChangesIn, lineupOf } from '../lineups.ts';
import { hasSchedule } from '../movements.ts';
import { TournamentRefusal } from '../refusal.ts';
import { matchAsSeen, type SeenMatch } from '../scores.ts';
import { sideOfTeam } from '../sides.ts';
import { type LineupChange, type Tournament, teamById, withSitting } from '../tournament.ts';

export function checkHasSchedule({ format }: Tournament, what: string): void {
  if (!hasSchedule(format)) throw new TournamentRefusal('invalid-format', `Only a league's match can ${what}.`);
}

export function moveMatch(tournament: Tournament, seen: SeenMatch, day: string): Tournament {
  checkHasSchedule(tournament, 'be given a day');
  const match = matchAsSeen(tournament, seen);
  if (!match.sitting) {
    const reason = match.isBye ? 'A bye has no match to move.' : 'The teams of that match are not known yet.';
    throw new TournamentRefusal('match-not-open', reason);
  }
  if (match.day === day) return tournament;
  // A match that is moved back to its round's day follows the round again.
  const isRoundsDay = match.stage === 'qualifying' && day === tournament.days[match.round - 1];
  return withSitting(tournament, match.id, { day: isRoundsDay ? undefined : day });
}

/** Moves a round, counted from 1. Those of its matches that have days of their own keep them. */
export function moveRound(tournament: Tournament, round: number, day: string): Tournament {
  checkHasSchedule(tournament, 'be given a day');
  const old = tournament.days[round - 1];
  if (!old) throw new TournamentRefusal('no-such-match', `This league has not drawn a round ${round}.`);
  return old === day ? tournament : { ...tournament, days: tournament.days.with(round - 1, day) };
}

export interface Substitution extends SeenMatch {
  readonly team: string;
  /** The index, among the team's players, of the one who misses the match. */
  readonly place: number;
  /** Null gives the place back to the team's own player. */
  readonly name: string | null;
}

/** Names a substitute for one match. Somebody who has stood in for the team before is the same player again. */
export function nameSubstitute(tournament: Tournament, { team, place, name, ...seen }: Substitution): Tournament {
  checkHasSchedule(tournament, 'have a substitute for itself alone');
  const match = matchAsSeen(tournament, seen);
  const side = sideOfTeam(match, team);
  const regulars = teamById(tournament, team)?.players;
  if (side === undefined || !regulars) throw new TournamentRefusal('no-such-team', 'That team is not in that match.');
  if (match.isBye) throw new TournamentRefusal('match-not-open', 'A bye needs no substitute.');
  const old = lineupChangesIn(tournament, match).find((change) => change.team === team && change.place === place);
  if (name === (old?.role === 'substitute' ? old.player.name : null)) return tournament;
  const others = tournament.lineupChanges.filter((change) => change !== old);
  if (name === null) return { ...tournament, lineupChanges: others };

  const atTable = [...regulars, ...lineupOf(tournament, match, 0), ...lineupOf(tournament, match, 1)];
  if (atTable.some((player) => player !== old?.player && isSameName(player.name, name))) {
    const reason = `${name} is in that match already. If this is somebody else, add a surname or an initial.`;
    throw new TournamentRefusal('name-taken', reason);
  }
  const known = tournament.lineupChanges.find(
    (change) => change.team === team && change.role === 'substitute' && isSameName(change.player.name, name),
  );
  const ids = tournament.ids + (known ? 0 : 1);
  const player = known?.player ?? { id: `p${ids}`, name };
  const change: LineupChange = { match: match.id, team, place, player, role: 'substitute' };
  return { ...tournament, ids, lineupChanges: [...others, change] };
}
