import {
  dayInWords,
  gamesClaimed,
  isScoredInDeals,
  marksInWords,
  sideOfTeam,
  type Tournament,
  type TournamentMatch,
  timeLimitOf,
} from '@42/tournament';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { counted } from '../../../table/words/terms.ts';
import { useDesk } from '../desk.tsx';
import { substitutesInWords } from '../league/league-words.ts';
import { useToday } from '../league/use-today.ts';
import { TimeLeft } from '../time-limit.tsx';
import { sideName } from '../words.ts';

const LOOK =
  'block w-full rounded-xl border border-edge px-2 py-1 text-left leading-snug print:rounded print:px-1 print:py-0.5 print:leading-tight';

const SMALL = 'text-[length:max(var(--text-sm),0.8em)] text-muted print:text-[0.85em]';

function noteOn(tournament: Tournament, match: TournamentMatch, today: string | undefined): ReactNode {
  const { format } = tournament;
  const { stage, state, day, sitting } = match;
  const { claims = [], games = [], isForfeit, isCorrected, dealsPlayed = 0 } = sitting ?? {};
  if (format.kind === 'duplicate') return `${dealsPlayed} of ${counted(format.deals, 'deal')}`;
  if (claims.length > 1) return 'Scores differ';
  if (claims[0]) return `${marksInWords(gamesClaimed(claims[0]))} to confirm`;
  if (sitting?.isAbandoned) return sitting.beforeWalkover ? 'Both went home' : 'Called off';
  const limit = stage !== 'qualifying' && timeLimitOf(tournament, match);
  if (limit) return limit === 'called' ? 'Time is called' : <TimeLeft limit={limit} whenUp="Time is up" />;
  if (isForfeit || isCorrected) return isForfeit ? 'Forfeit' : 'Corrected';
  if (state !== 'playing') return '';
  if (!today) return marksInWords(games) || 'Playing';
  return [marksInWords(games), day && day < today && 'Overdue'].filter(Boolean).join(' · ');
}

interface MatchCardProps {
  match: TournamentMatch;
  /** A bracket's numbering of its matches. */
  numbers?: Map<string, number>;
  /** Where its teams go next, if a bracket's lines do not show that. */
  onward?: string;
  /** Its day is shown even if that is its round's. */
  showsDay?: boolean;
  /** Given only to the director, who can open a match to change it. */
  onOpen?: (match: TournamentMatch) => void;
}

export function MatchCard({ match, numbers, onward, showsDay, onOpen }: MatchCardProps) {
  const { tournament, team } = useDesk();
  const { id, state, sitting, teams, marks, winner } = match;
  const today = useToday();
  const isOwn = sideOfTeam(match, team?.id) !== undefined;
  const day = showsDay ? match.day : sitting?.day;
  const footnote = onward ?? substitutesInWords(tournament, match);
  const games = sitting?.games ?? (marks ? [marks] : []);
  const number = numbers?.get(id);
  const place = [
    number && `Match ${number}`,
    day ? dayInWords(day) : sitting && (!number || state === 'playing') && `Table ${sitting.table}`,
  ].filter(Boolean);
  const look = clsx(LOOK, isOwn ? 'bg-accent/35' : state === 'playing' ? 'bg-field' : 'bg-raised');
  const lines = (
    <>
      <span className={clsx('flex flex-wrap justify-between gap-x-2', SMALL)}>
        <b>{place.join(' · ')}</b>{' '}
        <span className={clsx(sitting?.claims[1] && 'font-bold text-danger')}>{noteOn(tournament, match, today)}</span>
      </span>
      {([0, 1] as const).map((side) => (
        <span
          key={side}
          className={clsx('flex justify-between gap-2', winner === side && 'font-bold', !teams[side] && 'text-muted')}
        >
          <bdi className="wrap-anywhere">{sideName(tournament, match, side, numbers)}</bdi>{' '}
          <span className="whitespace-pre">
            {state === 'over' && games.map((game) => game[side]).join('  ')}
            {winner === side && <span className="sr-only">, won</span>}
          </span>
        </span>
      ))}
      {footnote && <span className={clsx('wrap-anywhere block', SMALL)}>{footnote}</span>}
    </>
  );
  const hasGames = !isScoredInDeals(tournament.format);
  const room = hasGames && sitting?.room?.code;
  if (onOpen && sitting && hasGames) {
    return (
      <button type="button" className={look} onClick={() => onOpen(match)}>
        {lines}
      </button>
    );
  }
  if (!room) return <div className={look}>{lines}</div>;
  return (
    <Link href={`/game/${room}`} className={look}>
      {lines} <span className="underline">{isOwn ? 'Play' : 'Watch'}</span>
    </Link>
  );
}
