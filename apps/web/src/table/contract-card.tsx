import { highBid, type View } from '@42/engine';
import { capital } from '@42/engine/internal';
import { nameOf, type Sitters } from './sitters.ts';
import { SuitIcon } from './suit-icon.tsx';
import { stakeOf } from './words/goal.ts';
import { bidInWords, DECLARATION_WORDS, isSuit } from './words/terms.ts';

function headlineOf({ contract, phase, results }: View): { headline: string; detail?: string } {
  if (!contract && phase === 'bidding') return { headline: 'Bidding' };
  if (!contract) return { headline: results.at(-1)?.contract === null ? 'All passed' : 'Shaking' };
  if (!contract.declaration) return { headline: 'Trump?' };
  const { name, doubles } = DECLARATION_WORDS[contract.declaration];
  if (isSuit(contract.declaration)) return { headline: name, detail: 'are trump' };
  return { headline: name, detail: doubles ? `doubles ${doubles}` : 'nearest 7 wins' };
}

/** Who bid what, what is trump, and whether the bid is decided. */
export function ContractCard({ view, players }: { view: View; players: Sitters }) {
  const { contract, bids, rules, outcome, phase } = view;
  const high = highBid(bids);
  const { headline, detail } = headlineOf(view);
  const stake = high && stakeOf(high.amount, rules);
  return (
    <section aria-label="Bid and trump" className="contract">
      <p className="contract-bid">
        {high ? (
          <>
            <bdi>{nameOf(high.seat, view, players)}</bdi>{' '}
            <span>
              bid <b className="text-accent">{bidInWords(high)}</b>
            </span>
          </>
        ) : (
          'No bid yet'
        )}
      </p>
      <p className="contract-trump">
        {contract?.declaration && isSuit(contract.declaration) && <SuitIcon suit={contract.declaration} />}
        {headline}
      </p>
      {detail && <p className="contract-detail">{detail}</p>}
      {stake && !outcome && <p className="contract-detail text-accent">for {stake}</p>}
      {outcome && (
        <p className="outcome" data-outcome={outcome}>
          {capital(outcome)}
          {phase === 'playing' && '. Play it out.'}
        </p>
      )}
    </section>
  );
}
