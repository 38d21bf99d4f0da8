import {
  dayInWords,
  marksInWords,
  otherSide,
  type Side,
  sideOfTeam,
  type Tournament,
  type TournamentMatch,
  type TournamentTeam,
  teamOfPlayer,
} from '@42/tournament';
import { buttonClass } from '../../../ui/button.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { useDesk } from '../desk.tsx';
import { MatchActions } from '../matches/match-actions.tsx';
import { byDay, roundName, sideName } from '../words.ts';
import { ContactsFold } from './contacts.tsx';
import { substitutesInWords } from './league-words.ts';
import { useToday } from './use-today.ts';

function stateInWords({ state, day, winner, sitting }: TournamentMatch, side: Side, today: string): string {
  const games = marksInWords(sitting?.games.map((marks) => [marks[side], marks[otherSide(side)]] as const) ?? []);
  if (sitting?.isAbandoned) return 'Not played';
  if (state === 'over')
    return sitting ? `${winner === side ? 'Won' : 'Lost'} ${sitting.isForfeit ? 'by forfeit' : games}` : '';
  if (sitting?.claims[0]) return 'A score awaits confirmation';
  if (games) return `${games} so far`;
  return day && day < today ? 'Overdue' : sitting?.day ? 'Moved' : '';
}

function fixtureInWords(tournament: Tournament, match: TournamentMatch, side: Side, today: string) {
  const when = match.day ? dayInWords(match.day, 'short') : roundName(tournament, match);
  const round = match.day && roundName(tournament, match);
  return {
    title: `${when}: ${sideName(tournament, match, otherSide(side))}`,
    line: [round, stateInWords(match, side, today), substitutesInWords(tournament, match)].filter(Boolean).join(' · '),
  };
}

interface OwnSeasonProps {
  team: TournamentTeam;
  matches: readonly TournamentMatch[];
  /** The match whose buttons are on the screen already. */
  shownAbove: TournamentMatch | undefined;
  onScore: (match: TournamentMatch) => void;
}

/** A team's fixtures and results, in the order of their days. Any that is unplayed opens, since it may be played early. */
export function OwnSeason({ team, matches, shownAbove, onScore }: OwnSeasonProps) {
  const { code, tournament, player, teamCode } = useDesk();
  const today = useToday() ?? '';
  const ownPlayers = teamOfPlayer(tournament, player?.id)?.players ?? (player ? [player] : []);
  return (
    <>
      {teamCode && <ContactsFold title="How your opponents reach you" players={ownPlayers} />}
      {matches.length > 0 && (
        <>
          <h3 className="font-display text-xl">Your matches</h3>
          <ol className="wrap-anywhere grid grid-cols-1 gap-1.5">
            {matches.toSorted(byDay).map((match) => {
              const side = sideOfTeam(match, team.id) ?? 0;
              const { title, line } = fixtureInWords(tournament, match, side, today);
              return teamCode && match.state === 'playing' && match !== shownAbove ? (
                <li key={match.id}>
                  <Fold {...{ title, line }}>
                    <MatchActions {...{ match, side }} onScore={() => onScore(match)} />
                  </Fold>
                </li>
              ) : (
                <li key={match.id} className="rounded-xl bg-raised px-3 py-2 leading-snug">
                  <b className="block font-semibold">{title}</b> <span className="text-muted text-sm">{line}</span>
                </li>
              );
            })}
          </ol>
          <a
            href={`/api/tournaments/${code}/calendar.ics?team=${team.id}`}
            download
            className={buttonClass({ variant: 'secondary', size: 'sm' })}
          >
            Add to Your Calendar
          </a>
        </>
      )}
    </>
  );
}
