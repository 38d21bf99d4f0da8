import type { View } from '@42/engine';
import { nameOf, type Players } from './players.ts';
import { SuitIcon } from './suit-icon.tsx';
import { stakeOf } from './words/goal.ts';
import { bidInWords, DECLARATION_WORDS, isSuit } from './words/terms.ts';

function headlineOf({ contract, phase, bids }: View): { headline: string; detail?: string } {
  if (!contract && phase === 'bidding') return { headline: 'Bidding' };
  if (!contract) return { headline: bids.length > 0 ? 'All passed' : 'Shuffling' };
  if (!contract.declaration) return { headline: 'Trump?' };
  const { name, doubles } = DECLARATION_WORDS[contract.declaration];
  if (isSuit(contract.declaration)) return { headline: name, detail: 'are trump' };
  return { headline: name, detail: doubles ? `doubles ${doubles}` : 'nearest 7 wins' };
}

/** Who bid what, and what is trump. */
export function ContractCard({ view, players }: { view: View; players: Players }) {
  const { contract, bids, rules } = view;
  const high = bids.findLast((call) => call.type === 'bid');
  const { headline, detail } = headlineOf(view);
  const stake = high && stakeOf(high.amount, rules);
  return (
    <section aria-label="Bid and trump" className="contract">
      <p className="contract-bid">
        {high ? (
          <>
            <bdi className="truncate">{nameOf(high.seat, view, players)}</bdi>{' '}
            <span className="shrink-0">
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
      <p className="contract-detail">
        {detail && <span>{detail} </span>}
        {stake && <b className="text-accent">for {stake}</b>}
      </p>
    </section>
  );
}
