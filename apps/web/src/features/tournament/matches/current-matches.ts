import { dayInWords, matchesInPlay, matchesOf, type Tournament, type TournamentMatch } from '@42/tournament';
import { useDesk } from '../desk.tsx';
import { useToday } from '../league/use-today.ts';

interface CurrentMatches {
  readonly title: string;
  readonly matches: readonly TournamentMatch[];
}

/** A league's matches of today, or else of its next day of play. Once it has none, those that are overdue. */
function nextDayOfPlay(tournament: Tournament, today: string): CurrentMatches {
  const all = matchesOf(tournament);
  const [next] = all
    .flatMap(({ day = '', state }) => (day === today || (day > today && state === 'playing') ? day : []))
    .sort();
  if (!next) return { title: 'Still to be played', matches: matchesInPlay(tournament) };
  const round = tournament.days.indexOf(next) + 1;
  return {
    title: `${round ? `Round ${round}: ` : ''}${dayInWords(next, 'short')}`,
    matches: all.filter(({ day }) => day === next),
  };
}

/** The round that was drawn last, a league's next day of play, or in the brackets whatever is being played. */
export function useCurrentMatches(): CurrentMatches {
  const { tournament } = useDesk();
  const today = useToday();
  const { entrants, rounds, format } = tournament;
  if (entrants) return { title: 'Being played', matches: matchesInPlay(tournament) };
  if (today) return nextDayOfPlay(tournament, today);
  const matches = matchesOf(tournament).filter(({ round, state }) => round === rounds.length || state === 'playing');
  return { title: format.kind === 'duplicate' ? 'Tables' : `Round ${rounds.length}`, matches };
}

/** Of a team's open matches, the one that needs it first: one that has begun, or else the earliest, or else the latest drawn. */
export function matchToShow(open: readonly TournamentMatch[]): TournamentMatch | undefined {
  const byDay = open.toReversed().sort((one, other) => (one.day ?? '').localeCompare(other.day ?? ''));
  return byDay.find(({ day, sitting }) => day && (sitting?.claims[0] || sitting?.isOnline)) ?? byDay[0];
}
