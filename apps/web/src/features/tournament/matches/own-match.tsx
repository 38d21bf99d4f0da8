import {
  dayInWords,
  mostGamesIn,
  otherSide,
  partnersChange,
  sideOfTeam,
  type TournamentMatch,
  type TournamentTeam,
} from '@42/tournament';
import { useDesk } from '../desk.tsx';
import { substitutesInWords } from '../league/league-words.ts';
import { useToday } from '../league/use-today.ts';
import { lineupInWords, partnerName, roundName, sideName } from '../words.ts';
import { MatchActions } from './match-actions.tsx';
import { gameInPlay } from './pad-link.ts';

interface OwnMatchProps {
  match: TournamentMatch;
  team: TournamentTeam;
  onScore: () => void;
}

export function OwnMatchCard({ match, team, onScore }: OwnMatchProps) {
  const { tournament } = useDesk();
  const today = useToday() ?? '';
  const { sitting, day = today } = match;
  const side = sideOfTeam(match, team.id) ?? 0;
  const { format } = tournament;
  const game = mostGamesIn(format, match) > 1 ? `, game ${gameInPlay(match)}` : '';
  return (
    <>
      <div className="felt rounded-2xl p-3 text-center text-cream">
        <p>
          {format.kind === 'duplicate'
            ? `Deal ${(sitting?.dealsPlayed ?? 0) + 1} of ${format.deals}`
            : roundName(tournament, match) + game}
          {day < today && ' · overdue'}
        </p>
        {day === today ? (
          <p className="font-display text-5xl leading-tight">Table {sitting?.table}</p>
        ) : (
          <p className="font-display text-4xl leading-tight">{dayInWords(day, 'short')}</p>
        )}
        <p className="wrap-anywhere text-lg leading-snug">
          {partnersChange(format) && (
            <span className="block">
              with <b>{partnerName(tournament, match, team.id)}</b>{' '}
            </span>
          )}
          {match.day === today && 'today, '}against <b>{sideName(tournament, match, otherSide(side))}</b>{' '}
          <span className="block text-base">{lineupInWords(tournament, match, otherSide(side))}</span>{' '}
          <span className="mt-2 block text-base empty:hidden">{substitutesInWords(tournament, match)}</span>
        </p>
      </div>
      <MatchActions {...{ match, side, onScore }} />
    </>
  );
}
