import { isScoredInDeals, partnersChange, type Standing, standingsOf, teamById, tiesOf } from '@42/tournament';
import { counted } from '../../table/words/terms.ts';
import { useDesk } from './desk.tsx';
import { groupName, nounsOf } from './words.ts';

/** Where a fifth column would leave no room for the names, a team's games go under its name. */
const GAMES_COLUMN = '@max-[16.5em]:hidden';
const GAMES_LINE = 'hidden font-normal text-muted @max-[16.5em]:block';

function Table({ lines, caption }: { lines: readonly Standing[]; caption?: string }) {
  const { tournament, team: own } = useDesk();
  const showsPercent = isScoredInDeals(tournament.format);
  const tied = new Set(tiesOf(tournament).flatMap(({ teams, settledBy }) => (settledBy ? [] : teams)));
  const showsAverage = partnersChange(tournament.format);
  const hasGames = tournament.format.kind === 'league' && tournament.format.bestOf > 1;
  const nouns = nounsOf(tournament);
  // A ranking by percentage or by average does not break ties, so a place may be shared.
  const sharesPlaces = showsPercent || showsAverage;
  const isShared = (place: number) => lines.filter((line) => line.place === place).length > 1;
  return (
    <table className="figures">
      {caption && <caption className="pt-2 text-left font-display">{caption}</caption>}
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col" className="figures-name">
            {nouns.entrant}
          </th>
          <th scope="col">
            {showsPercent ? (
              'Score'
            ) : (
              <abbr title="Wins and losses" className="whitespace-nowrap no-underline">
                W–L
              </abbr>
            )}
          </th>
          {hasGames && (
            <th scope="col" className={GAMES_COLUMN}>
              Games
            </th>
          )}
          <th scope="col">{showsAverage ? 'Marks a\u00a0game' : 'Marks'}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ team, place, wins, losses, gamesWon, marksFor, marksAgainst, percent }, index) => (
          <tr key={team} aria-current={team === own?.id}>
            <td className="whitespace-nowrap">{sharesPlaces ? `${isShared(place) ? '=' : ''}${place}` : index + 1}</td>
            <th scope="row">
              <bdi>{teamById(tournament, team)?.name}</bdi>
              {teamById(tournament, team)?.isGone && (
                <span className="font-normal text-muted"> ({nouns.gone.toLowerCase()})</span>
              )}
              {tied.has(team) && <span className="font-normal text-muted"> (tied)</span>}
              {hasGames && <span className={GAMES_LINE}> {counted(gamesWon, 'game')}</span>}
            </th>
            <td className="whitespace-nowrap">{showsPercent ? `${percent}%` : `${wins}–${losses}`}</td>
            {hasGames && <td className={GAMES_COLUMN}>{gamesWon}</td>}
            <td className="whitespace-nowrap">
              {showsAverage ? (marksFor / (wins + losses || 1)).toFixed(1) : `${marksFor}–${marksAgainst}`}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The standings of each group, or of everyone once the bracket has begun. */
export function Standings() {
  const { tournament } = useDesk();
  const lines = standingsOf(tournament);
  const groups = [...new Set(tournament.teams.map(({ group }) => group))].sort((one, other) => one - other);
  if (groups.length < 2 || tournament.entrants) {
    return (
      <div className="@container">
        <Table lines={lines} />
      </div>
    );
  }
  return groups.map((group) => (
    <Table
      key={group}
      caption={groupName(group)}
      lines={lines.filter(({ team }) => teamById(tournament, team)?.group === group)}
    />
  ));
}
