// A walkover is a match that ends because a team has gone home.
import { changeTeam } from './entries.ts';
import type { TournamentMatch } from './match.ts';
import { matchesInPlay, matchesOf } from './matches.ts';
import { hasSchedule, movementOf } from './movements.ts';
import { TournamentRefusal } from './refusal.ts';
import { forfeit } from './scores.ts';
import { isDeserted, sideOfTeam, teamsOnSide } from './sides.ts';
import { hasStarted, type Tournament, teamById, withSitting } from './tournament.ts';
import { losesScores } from './undoing.ts';

/** Ends the matches of teams that have gone home. A match with a score that awaits confirmation is left for that. */
export function walkOver(before: Tournament): Tournament {
  const gone = new Set<string | null>(before.teams.flatMap(({ id, isGone }) => (isGone ? id : [])));
  const { leaving } = movementOf(before.format);
  if (gone.size === 0 || leaving === 'bots-play') return before;
  return matchesInPlay(before).reduce((tournament, match) => {
    if (!match.sitting || match.sitting.claims.length > 0) return tournament;
    const { games, enteredBy } = match.sitting;
    const beforeWalkover = { games, enteredBy };
    if (match.teams.flatMap(teamsOnSide).every((team) => gone.has(team))) {
      return withSitting(tournament, match.id, { games: [], enteredBy: undefined, isAbandoned: true, beforeWalkover });
    }
    const absent = leaving === 'forfeits' && match.teams.find((team) => gone.has(team));
    return absent ? withSitting(forfeit(tournament, match, absent), match.id, { beforeWalkover }) : tournament;
  }, before);
}

/**
 * Takes back a team's walkovers in the current round or bracket, except where a later score depends on one. In a league
 * every round is current.
 */
function withWalkoversReopened(before: Tournament, team: string): Tournament {
  const isCurrent = ({ stage, round }: TournamentMatch) =>
    before.entrants ? stage !== 'qualifying' : hasSchedule(before.format) || round === before.rounds.length;
  const own = matchesOf(before).filter(
    (match) => match.state === 'over' && isCurrent(match) && sideOfTeam(match, team) !== undefined,
  );
  let tournament = before;
  for (const { id, sitting } of own.toReversed()) {
    if (!sitting?.beforeWalkover) continue;
    const { games, enteredBy } = sitting.beforeWalkover;
    const unended = { beforeWalkover: undefined, isForfeit: undefined, isAbandoned: undefined, isCorrected: undefined };
    const reopened = withSitting(tournament, id, { ...unended, games, enteredBy });
    if (!losesScores(tournament, reopened)) tournament = reopened;
  }
  return tournament;
}

/**
 * In duplicate, a table that everyone has left is closed for good. It holds back no deal, so those that it has yet to
 * play are shown to all, and its players may have seen part of the one that was broken off.
 */
function checkTableIsOpen(tournament: Tournament, team: string): void {
  const table = matchesOf(tournament).find(({ teams }) => teams.includes(team));
  if (!table || !isDeserted(tournament, table.teams)) return;
  const reason = 'Everyone at their table went home, so its deals are no longer secret, and they cannot come back.';
  throw new TournamentRefusal('already-started', reason);
}

/**
 * Marks a team as gone home, or as back. Either way its walkovers are decided again: a team that is back plays after
 * all, and a team that has followed its opponents home no longer wins.
 */
export function setGone(tournament: Tournament, team: string, isGone: boolean, now: number): Tournament {
  if (teamById(tournament, team)?.isGone === isGone) return tournament;
  const changed = changeTeam(tournament, team, { isGone });
  const { leaving, admit } = movementOf(tournament.format);
  if (leaving === 'bots-play') {
    if (!isGone) checkTableIsOpen(tournament, team);
    return changed;
  }
  const reopened = withWalkoversReopened(changed, team);
  // A league's rounds are all drawn, so a team that is back needs a place in any that lack it.
  const needsPlaces = !isGone && hasSchedule(tournament.format) && hasStarted(tournament) && !tournament.entrants;
  return needsPlaces ? admit(reopened, team, matchesOf(reopened), now) : reopened;
}
