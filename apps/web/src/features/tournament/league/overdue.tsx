import { overdueMatches, type TournamentMatch } from '@42/tournament';
import { Panel } from '../../../ui/panel.tsx';
import { useDesk } from '../desk.tsx';
import { MatchList } from '../matches/match-list.tsx';

/** For the director: a league's matches whose day has passed with no result. */
export function Overdue({ onOpen }: { onOpen: (match: TournamentMatch) => void }) {
  const { tournament, ahead } = useDesk();
  const matches = overdueMatches(tournament, Date.now() - ahead);
  if (matches.length === 0) return null;
  return (
    <Panel title={`${matches.length} overdue`}>
      <p className="mb-2 text-muted">Tap one to enter its score, reach its teams or move it.</p>
      <MatchList showsDay {...{ matches, onOpen }} />
    </Panel>
  );
}
