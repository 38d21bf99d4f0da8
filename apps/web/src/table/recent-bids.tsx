import type { View } from '@42/engine';
import { nameOf, type Sitters } from './sitters.ts';
import { callInWords } from './words/terms.ts';

export function RecentBids({ view, players }: { view: View; players: Sitters }) {
  return (
    <section aria-label="Recent bids" className="recent-bids">
      <p className="text-muted">Recent Bids</p>
      {view.bids.length === 0 && <p>None yet</p>}
      <ol>
        {view.bids.toReversed().map((call) => (
          <li key={call.seat}>
            <bdi>{nameOf(call.seat, view, players)}</bdi>
            <b className={call.type === 'bid' ? 'text-accent' : undefined}>{callInWords(call)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
