import { type Domino, isTrump, type Seat, suitsOf, type Trick, type View } from '@42/engine';
import { Check } from 'lucide-react';
import { nameOf, type Players } from './players.ts';
import { capital, counted } from './words/terms.ts';

const DOING = { bidding: 'is bidding', declaring: 'is choosing trump', playing: 'to play' };

function leadInWords({ trick, contract }: View): string | undefined {
  if (!trick[0] || !contract?.declaration) return undefined;
  const [led] = suitsOf(trick[0].domino, contract.declaration);
  if (isTrump(trick[0].domino, contract.declaration)) return 'Trump led';
  return led ? `${capital(led)} led` : 'Nearest 7';
}

interface StatusLineProps {
  view: View;
  players: Players;
  bottom: Seat;
  held: Trick | undefined;
  lifted: Domino | undefined;
  yourTurn: boolean;
}

/** What the table is waiting for. */
export function StatusLine({ view, players, bottom, held, lifted, yourTurn }: StatusLineProps) {
  const { turn, phase, trick, contract } = view;
  const lead = leadInWords(view);
  const progress = phase === 'playing' && (
    <span className="shrink-0">
      {lead && <b>{lead} </b>}
      <span className="text-muted">
        {lead && '· '}
        {trick.length} of {contract?.sittingOut ? 3 : 4}
      </span>
    </span>
  );

  if (held) {
    return (
      <p className="status">
        <span className="status-badge bg-cream">
          <Check /> Trick Complete
        </span>
        <bdi className="truncate">{nameOf(held.winner, view, players)}</bdi>
        <b className="shrink-0" title={counted(held.points, 'point')}>
          +{held.points}
        </b>
      </p>
    );
  }
  if (yourTurn) {
    return (
      <p className="status">
        <span role="alert" className="status-badge bg-accent">
          Your Turn
        </span>
        {lifted ? <b>Tap again to play</b> : lead ? progress : <b>Lead a domino</b>}
      </p>
    );
  }
  if (!turn || phase === 'dealing' || phase === 'over') return lead ? <p className="status">{progress}</p> : null;
  return (
    <p className="status">
      <span className="flex min-w-0 gap-[0.3em]">
        <bdi className="truncate">{players[turn].name}</bdi> <span className="shrink-0">{DOING[phase]}</span>
      </span>
      {contract?.sittingOut === bottom && !lead && view.viewer === bottom ? (
        <b className="shrink-0">You sit out</b>
      ) : (
        progress
      )}
    </p>
  );
}
