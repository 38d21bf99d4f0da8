import { type Domino, isTrump, type Seat, suitsOf, type Trick, type View } from '@42/engine';
import { capital } from '@42/engine/internal';
import { Spinner } from '../ui/spinner.tsx';
import { useHasLasted } from '../ui/use-has-lasted.ts';
import { doing, nameOf, type Sitters, subjectAt } from './sitters.ts';
import { counted } from './words/terms.ts';

/** A move shows at once. If the server has not answered after this long, the line says that it is still being sent. */
const ANSWER_EXPECTED_MS = 1200;

const DOING = { bidding: 'bidding', declaring: 'choosing trump' };

function leadInWords({ trick, contract }: View): string | undefined {
  if (!trick[0] || !contract?.declaration) return undefined;
  const [led] = suitsOf(trick[0].domino, contract.declaration);
  if (isTrump(trick[0].domino, contract.declaration)) return 'Trump led';
  return led ? `${capital(led)} led` : 'Nearest 7';
}

interface StatusLineProps {
  view: View;
  players: Sitters;
  bottom: Seat;
  held: Trick | undefined;
  lifted: Domino | undefined;
  pending: boolean;
  yourTurn: boolean;
}

/** What the table is waiting for. */
export function StatusLine({ view, players, bottom, held, lifted, pending, yourTurn }: StatusLineProps) {
  const { turn, phase, trick, contract } = view;
  const isUnanswered = useHasLasted(pending, ANSWER_EXPECTED_MS);
  const lead = leadInWords(view);
  const progress = phase === 'playing' && (
    <span>
      {lead && `${lead} · `}
      {trick.length} of {contract?.sittingOut ? 3 : 4}
    </span>
  );

  if (isUnanswered) {
    return (
      <p role="status" className="status">
        <Spinner /> Sending your move
      </p>
    );
  }
  if (held) {
    return (
      <p className="status">
        <span className="status-badge bg-cream">Trick Complete</span>
        <span title={counted(held.points, 'point')}>
          <bdi>{nameOf(held.winner, view, players)}</bdi> +{held.points}
        </span>
      </p>
    );
  }
  if (yourTurn) {
    return (
      <p className="status">
        <span role="alert" className="status-badge bg-accent">
          Your Turn
        </span>
        {lifted ? <span>Tap again to play</span> : lead ? progress : <span>Lead a domino</span>}
      </p>
    );
  }
  if (!turn || phase === 'dealing' || phase === 'over') return lead ? <p className="status">{progress}</p> : null;
  const player = subjectAt(turn, view, players);
  const sitsOut = contract?.sittingOut === bottom && !lead && view.viewer === bottom;
  return (
    <p className="status">
      <span>
        <bdi>{player.name}</bdi>
        {` ${phase === 'playing' ? 'to play' : doing(player, DOING[phase])}`}
      </span>
      {sitsOut ? <span>You sit out</span> : progress}
    </p>
  );
}
