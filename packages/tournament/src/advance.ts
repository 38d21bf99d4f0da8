import { inPairs } from './bracket.ts';
import { drawPartners, withTeam } from './entries.ts';
import type { Format } from './format.ts';
import { matchesInPlay, nextDraw, poolsOf } from './matches.ts';
import { sortedBy } from './ranking.ts';
import { TournamentRefusal } from './refusal.ts';
import { drawRound } from './round-draw.ts';
import { hasStarted, type Pairing, presentTeams, stagesOf, type Tournament } from './tournament.ts';

/**
 * Deals the teams into groups in order of lot, so that the groups differ in size by at most one. No group has only one
 * team.
 */
function inGroups(tournament: Tournament): Tournament {
  const { teams } = tournament;
  const wanted = Math.ceil(teams.length / (stagesOf(tournament).qualifying?.groupSize ?? teams.length));
  const groups = Math.min(wanted, Math.floor(teams.length / 2));
  const byLot = sortedBy(teams, ({ lot }) => [lot]);
  return { ...tournament, teams: teams.map((team) => ({ ...team, group: byLot.indexOf(team) % groups })) };
}

function checkHasTeams(tournament: Tournament, least: number): Tournament {
  if (presentTeams(tournament).length >= least) return tournament;
  const wanted = least === 1 ? 'one player' : `${least} teams`;
  throw new TournamentRefusal('too-few-teams', `It takes at least ${wanted} to start.`);
}

/** Seats two pairs at each table. A player who is alone gets a bot as partner, and an odd pair plays against bots. */
function seatDuplicate(tournament: Tournament, random: () => number): Tournament {
  const entered = tournament.singles.reduce<Tournament>(
    (now, single) => withTeam(now, single.name, [single], random()),
    {
      ...tournament,
      singles: [],
    },
  );
  const [teams = []] = poolsOf(checkHasTeams(entered, 1));
  const odd = teams.slice(2 * Math.floor(teams.length / 2)).map((team): Pairing => [team, null]);
  return { ...entered, rounds: [[...inPairs(teams), ...odd]] };
}

function checkNoneAwaited(tournament: Tournament): void {
  const tables = matchesInPlay(tournament).map(({ sitting }) => sitting?.table);
  if (tables.length === 0) return;
  const which =
    tables.length > 8 ? `${tables.length} tables` : `table${tables.length > 1 ? 's' : ''} ${tables.join(', ')}`;
  throw new TournamentRefusal('results-awaited', `This round is drawn already. Results are awaited from ${which}.`);
}

/** Starts the tournament, or draws its next round or stage. */
export function advance(before: Tournament, now: number, random: () => number): Tournament {
  checkNoneAwaited(before);
  const draw = nextDraw(before);
  if (!draw) throw new TournamentRefusal('tournament-over', 'There is nothing left to draw.');
  if (before.format.kind === 'duplicate') return seatDuplicate(before, random);
  const entered = hasStarted(before) ? before : inGroups(checkHasTeams(drawPartners(before, random), 2));
  const tournament = { ...entered, clock: { startedAt: now, isCalled: false } };
  if (draw === 'bracket') return { ...tournament, entrants: presentTeams(tournament).map(({ id }) => id) };
  const { rounds, sittings, pastSittings } = tournament;
  const pairings = poolsOf(tournament).flatMap((pool) => drawRound(pool, rounds.length, rounds.flat()));
  const past = rounds.length > 0 ? [...pastSittings, sittings] : [];
  return { ...tournament, rounds: [...rounds, pairings], sittings: {}, pastSittings: past };
}

/** Once play has begun, only what is yet to be drawn can change: the number of rounds, and the brackets. */
export function changeFormat(tournament: Tournament, format: Format): Tournament {
  const { format: old, rounds, entrants } = tournament;
  const settled = (each: Format) =>
    String(
      each.kind === 'duplicate'
        ? each.deals
        : [each.venue, each.marksToWin, !each.qualifying, each.qualifying?.groupSize],
    );
  if (entrants || (hasStarted(tournament) && settled(format) !== settled(old))) {
    const fixed = entrants
      ? 'The bracket is drawn, so the format is'
      : 'Play has begun, so the groups and the game are';
    throw new TournamentRefusal('already-started', `${fixed} fixed.`);
  }
  if (format.kind === 'duplicate') return { ...tournament, format };
  if (format.qualifying && format.qualifying.rounds < rounds.length) {
    throw new TournamentRefusal('already-started', `Round ${rounds.length} is drawn already.`);
  }
  const places = format.qualifying ? undefined : format.bracket?.size;
  if (places && places < tournament.teams.length) {
    throw new TournamentRefusal(
      'invalid-format',
      'With no qualifying rounds, the bracket needs a place for every team.',
    );
  }
  return { ...tournament, format };
}
