import { highBid, type Seat, teamOf, type View } from '@42/engine';
import { capital } from '@42/engine/internal';
import clsx from 'clsx';
import { Face } from './face.tsx';
import { ownSeat, type Sitter, TEAM_FILL } from './sitters.ts';
import { bidInWords, callInWords } from './words/terms.ts';

const ABSENCE = { here: null, away: 'Away', covered: 'Bot plays' };

/** The seat's role in this hand, such as its call or its being the bidder. */
function roleOf(seat: Seat, { phase, bids, contract, shaker }: View): { text: string; leading?: boolean } | null {
  if (contract?.bidder === seat) {
    return { text: contract.special ? bidInWords(contract) : `Bid ${contract.amount}`, leading: true };
  }
  if (contract?.declarer === seat && !contract.declaration) return { text: 'Calls' };
  if (contract) return null;
  const call = bids.find((made) => made.seat === seat);
  if (call) return { text: callInWords(call), leading: call === highBid(bids) };
  return seat === shaker && phase === 'bidding' ? { text: 'Shaker' } : null;
}

interface NamePlateProps {
  view: View;
  seat: Seat;
  player: Sitter;
  toMove: boolean;
}

export function NamePlate({ view, seat, player, toMove }: NamePlateProps) {
  const role = roleOf(seat, view);
  const absence = ABSENCE[player.presence ?? 'here'];
  const compass = capital(seat);
  return (
    <div className="plate" data-team={teamOf(seat)} data-to-move={toMove || undefined}>
      <Face {...player} />
      <p className={clsx('plate-name', TEAM_FILL[teamOf(seat)])} title={player.name}>
        {!ownSeat(view) && player.name !== compass && <span className="plate-compass">{compass[0]}</span>}
        <bdi>{player.name}</bdi>
        {toMove && <span className="sr-only">, to move</span>}
      </p>
      <p className="plate-chips">
        {role && <span className={clsx('plate-part', role.leading ? 'bg-accent' : 'bg-cream')}>{role.text}</span>}
        {view.contract?.sittingOut === seat && <span className="bg-cream">Sits out</span>}
        {absence && <span className="bg-wood text-cream">{absence}</span>}
      </p>
    </div>
  );
}
