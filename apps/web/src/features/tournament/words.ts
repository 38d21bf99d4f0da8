import {
  dayInWords,
  type Format,
  type FullChoice,
  lineupOf,
  matchesOf,
  partnersChange,
  type Scorer,
  type Side,
  sideById,
  type Tournament,
  type TournamentMatch,
  type TournamentTeam,
  teamById,
  teamsOnSide,
} from '@42/tournament';
import { counted } from '../../table/words/terms.ts';

const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number): string =>
  `${place}${ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

export const byName = (one: { name: string }, other: { name: string }): number =>
  one.name.localeCompare(other.name, 'en', { numeric: true });

/** A match that has no day, such as a play-off's, comes last. */
export const byDay = (one: TournamentMatch, other: TournamentMatch): number =>
  (one.day ?? 'later').localeCompare(other.day ?? 'later');

const USUAL_NOUNS = {
  event: 'Tournament',
  entrant: 'Team',
  matches: 'Matches',
  /** Marks an entrant who takes no further part. */
  gone: 'Gone home',
  champions: 'Champions',
};

const NOUNS: Readonly<Record<Format['kind'], typeof USUAL_NOUNS>> = {
  stages: USUAL_NOUNS,
  duplicate: USUAL_NOUNS,
  league: { ...USUAL_NOUNS, event: 'League', matches: 'Schedule', gone: 'Withdrawn' },
  mixer: { event: 'Mixer', entrant: 'Player', matches: 'Games', gone: 'Not here', champions: 'Winner' },
};

/** What a format's people call its parts. */
export const nounsOf = ({ format }: Tournament) => NOUNS[format.kind];

export const groupName = (group: number): string => `Group ${group + 1}`;

/** The team's players in words. Empty if the team's name is made of theirs. */
export function playersInWords({ name, players }: Pick<TournamentTeam, 'name' | 'players'>): string {
  const lineup = players.map((player) => player.name).join(' & ');
  return lineup === name ? '' : lineup;
}

/** Those who play one side of a match. Empty if the side's name says who they are. */
export function lineupInWords(tournament: Tournament, match: TournamentMatch, side: Side): string {
  const { name = '' } = sideById(tournament, match.teams[side]) ?? {};
  return partnersChange(tournament.format) ? '' : playersInWords({ name, players: lineupOf(tournament, match, side) });
}

/** A mixer player's partner in a match. */
export function partnerName(tournament: Tournament, { teams }: TournamentMatch, player: string): string {
  const pair = teams.map(teamsOnSide).find((ids) => ids.includes(player));
  return (
    teamById(
      tournament,
      pair?.find((id) => id !== player),
    )?.name ?? 'a bot'
  );
}

/** A bracket's matches are numbered, so that its later ones can say whom they wait for. */
export function numbersIn(tournament: Tournament): Map<string, number> {
  const numbered = (wanted: TournamentMatch['stage']) =>
    matchesOf(tournament)
      .filter(({ stage, isBye, round }) => stage === wanted && !(isBye && round === 1))
      .map(({ id }, index) => [id, index + 1] as const);
  return new Map([...numbered('bracket'), ...numbered('consolation')]);
}

export function sideName(
  tournament: Tournament,
  { teams, origins, isBye, state }: TournamentMatch,
  side: 0 | 1,
  numbers?: Map<string, number>,
): string {
  const team = sideById(tournament, teams[side]);
  const origin = origins?.[side];
  if (team) return team.name;
  if ((isBye && state === 'over') || !origin) return isBye ? 'Bye' : 'Bots';
  return `${origin.takes === 'winner' ? 'Winner' : 'Loser'} of match ${(numbers ?? numbersIn(tournament)).get(origin.match)}`;
}

export function bracketRoundName({ round, half, origins }: TournamentMatch): string {
  if (half !== 'final') return `Round ${round}`;
  const [first, second] = origins ?? [];
  return first?.takes === 'loser' && first.match === second?.match ? 'Second final' : 'Final';
}

export function roundName({ format }: Tournament, match: TournamentMatch): string {
  const { stage, round, half } = match;
  if (format.kind === 'duplicate') return 'Duplicate';
  if (stage === 'qualifying') return `Round ${round}`;
  const name = `${half === 'losers' ? "losers' " : ''}${bracketRoundName(match).toLowerCase()}`;
  return `${stage === 'bracket' ? 'Bracket' : 'Consolation'}, ${name}`;
}

export function scorerName(scorer: Scorer): string {
  if (scorer.role === 'player') return scorer.name;
  return scorer.role === 'helper' ? `helper ${scorer.number}` : `the ${scorer.role}`;
}

function roundsInWords({ qualifying, league, mixer, bestOf }: FullChoice): string {
  if (mixer) return `A mixer of ${counted(mixer.rounds, 'round')}, with a new partner in each.`;
  if (league) {
    const { rounds, firstDay, everyDays = 7 } = league;
    const apart = everyDays === 7 ? 'a week' : counted(everyDays, 'day');
    const from = firstDay ? dayInWords(firstDay) : 'the day that it is started';
    return `A league of ${counted(rounds, 'round')}, ${apart} apart, from ${from}.${bestOf === 3 ? ' Best of three.' : ''}`;
  }
  const groups = qualifying?.groupSize ? ` in groups of ${qualifying.groupSize}` : '';
  return qualifying ? `${counted(qualifying.rounds, 'qualifying round')}${groups}.` : '';
}

export function formatInWords(choice: FullChoice): string {
  const { venue, qualifying, bracket, duplicate, league, bestOf, marksToWin, minutes } = choice;
  if (duplicate) return `Duplicate, online: every table plays the same ${counted(duplicate.deals, 'deal')}.`;
  const who = (qualifying || league) && bracket?.size ? `the best ${bracket.size}` : 'everyone';
  const hall = league ? 'With real dominoes, or online for teams that are apart.' : 'In a hall, with real dominoes.';
  return [
    venue === 'hall' ? hall : 'Online.',
    roundsInWords(choice),
    bracket &&
      `${bracket.lives === 2 ? 'Double' : 'Single'} elimination for ${who}${bestOf === 3 ? ', best of three' : ''}.`,
    bracket?.consolation && 'A consolation bracket for the rest.',
    `Games to ${counted(marksToWin, 'mark')}${minutes ? `, or ${counted(minutes, 'minute')}` : ''}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
