import { leaversAt, matchesInPlay, partnersChange, type TournamentMatch, unseatedPlayers } from '@42/tournament';
import { listed } from '../../../table/words/terms.ts';
import { Button } from '../../../ui/button.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useDesk, useDirectorChange } from '../desk.tsx';

function ShortTable({ match }: { match: TournamentMatch }) {
  const { tournament } = useDesk();
  const { make, isPending } = useDirectorChange();
  const leavers = leaversAt(tournament, match).map(({ name }) => name);
  const seen = { match: match.id, teams: match.teams };
  const look = { size: 'sm', variant: 'secondary', disabled: isPending } as const;
  return (
    <Panel title={`Table ${match.sitting?.table} is short`} className="grid grid-cols-1 gap-3 *:mb-0">
      <p role="status" className="wrap-anywhere leading-snug">
        {listed(leavers)} {leavers.length > 1 ? 'have' : 'has'} gone. If the game was finished, enter its score as
        usual.
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        {unseatedPlayers(tournament).length >= leavers.length && (
          <Button {...look} onClick={() => make({ type: 'fill-seats', ...seen })}>
            Seat Someone Who Is Free
          </Button>
        )}
        <Button {...look} onClick={() => make({ type: 'call-off', ...seen })}>
          Call Off the Game
        </Button>
      </div>
    </Panel>
  );
}

/** For the director: a mixer's tables that have no score, and that somebody has left. */
export function ShortTables() {
  const { tournament } = useDesk();
  const inPlay = partnersChange(tournament.format) ? matchesInPlay(tournament) : [];
  return inPlay
    .filter((match) => leaversAt(tournament, match).length > 0)
    .map((match) => <ShortTable key={match.id} match={match} />);
}
