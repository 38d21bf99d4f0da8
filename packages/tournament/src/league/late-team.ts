// Fits a late team into a schedule that the others have planned their weeks around. At most one match of a round
// changes, and never one that has begun.
import { dayAt } from '../days.ts';
import type { LeagueFormat } from '../format.ts';
import { otherSide, type TournamentMatch } from '../match.ts';
import { sortedBy } from '../ranking.ts';
import { TournamentRefusal } from '../refusal.ts';
import { hasScore, type Pairing, presentByLot, type Tournament } from '../tournament.ts';

/** A way into a round for the late team. */
interface Opening {
  /** The index of the pairing that it changes. */
  readonly index: number;
  /** Null if the late team has a bye. */
  readonly opponent: string | null;
  /** The team that gives up its match, and has a bye instead. */
  readonly displaced?: string;
}

/** The openings that cost no team its match: first the places of teams that have left, and then the byes. */
function freeOpenings(round: readonly TournamentMatch[], present: ReadonlySet<string | null>): Opening[] {
  const openings = round.flatMap((match, index) => {
    const here = match.teams.filter((team) => present.has(team));
    if (here.length === 2 || hasScore(match)) return [];
    const isLeaversPlace = here.length === 0 || !match.isBye;
    return { index, opponent: here[0] ?? null, isLeaversPlace };
  });
  return sortedBy(openings, ({ opponent, isLeaversPlace }) => [Number(!opponent), Number(!isLeaversPlace)]);
}

/** The openings that take a match from a team. A match that has a day or a table online of its own is left alone. */
const displacingOpenings = (round: readonly TournamentMatch[]): Opening[] =>
  round.flatMap((match, index) => {
    const { state, teams, sitting } = match;
    if (state !== 'playing' || hasScore(match) || sitting?.day || sitting?.room) return [];
    return ([0, 1] as const).map((side) => ({
      index,
      opponent: teams[side],
      displaced: teams[otherSide(side)] as string,
    }));
  });

function bestOpening(
  round: readonly TournamentMatch[],
  late: string,
  schedule: readonly Pairing[],
  present: ReadonlySet<string | null>,
): Opening {
  const own = schedule.filter((pairing) => pairing.includes(late) && pairing[1]);
  const timesRound = Math.floor(own.length / (present.size - 1));
  // It meets no team again before it has met them all.
  const isDue = ({ opponent }: Opening) => own.filter((pairing) => pairing.includes(opponent)).length <= timesRound;
  const byesOf = (team: string) => schedule.filter(([one, other]) => one === team && !other).length;
  const ownBye: Opening = { index: round.length, opponent: null };
  const free = freeOpenings(round, present);
  if (free.length > 0) return free.find(isDue) ?? ownBye;
  const openings = [...displacingOpenings(round).filter(isDue), ownBye];
  return sortedBy(openings, ({ displaced = late }) => [byesOf(displaced)])[0] ?? ownBye;
}

/** Gives the team a place in each round to come that lacks it. */
export function withLateTeam(
  tournament: Tournament<LeagueFormat>,
  late: string,
  matches: readonly TournamentMatch[],
  now: number,
): Tournament {
  const { days, format } = tournament;
  const today = dayAt(now, format.timeZone);
  // In a league that has run past its last day, all that is unplayed is still to come.
  const hasOverrun = days.every((day) => day < today);
  const present = new Set(presentByLot(tournament));
  const rounds = [...tournament.rounds];
  for (const [number, pairings] of tournament.rounds.entries()) {
    const round = matches.filter((match) => match.round === number + 1);
    const isPlayed = round.some(hasScore) && round.every(({ state }) => state === 'over');
    const isPast = !hasOverrun && (days[number] ?? '') < today;
    if (isPlayed || isPast || pairings.flat().includes(late)) continue;
    const { index, opponent, displaced } = bestOpening(round, late, rounds.flat(), present);
    const byes: Pairing[] = displaced ? [[displaced, null]] : [];
    rounds[number] = [...pairings.toSpliced(index, 1, opponent ? [opponent, late] : [late, null]), ...byes];
  }
  if (rounds.flat().some((pairing) => pairing.includes(late) && pairing[1])) return { ...tournament, rounds };
  throw new TournamentRefusal('already-started', 'No round that is still to come has a match for another team.');
}
