import { historyOf, type Match, viewFor } from '@42/engine';
import { FolderOpen } from 'lucide-react';
import { useMemo } from 'react';
import { PageHeader } from '../../play/page-header.tsx';
import { flaggedPlacesIn } from '../../play/records/flagged-moves.ts';
import { handsApart } from '../../play/records/hand-record.ts';
import type { Study } from '../../play/records/share-link.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { useHoldsPageOnceTouched } from '../../ui/page-holds.ts';
import { HandReview } from './hand-review.tsx';

interface MatchReviewProps {
  study: Study;
  match: Match;
  onHand: (index: number) => void;
  onClose: () => void;
}

export function MatchReview({ study, match, onHand, onClose }: MatchReviewProps) {
  useHoldsPageOnceTouched();
  const hands = useMemo(() => handsApart(match), [match]);
  const flags = useMemo(() => historyOf(match).map((hand) => flaggedPlacesIn(hand)), [match]);
  const index = study.hand && hands[study.hand] ? study.hand : 0;
  const { results } = viewFor(match, 'public');
  const hand = hands[index];

  function summaryOf(place: number): string {
    const { contract, outcome } = results[place] ?? {};
    const flagged = flags[place]?.length ? ', flagged' : '';
    return `Hand ${place + 1}${contract ? `: ${contract.amount} ${outcome}` : ''}${flagged}`;
  }

  const header = (
    <PageHeader title="Review">
      {hands.length > 1 && (
        <select
          aria-label="Hand"
          className="paper min-h-11 max-w-[60vw] rounded-xl px-2"
          value={index}
          onChange={(event) => onHand(Number(event.target.value))}
        >
          {[...hands.keys()].map((place) => (
            <option key={place} value={place}>
              {summaryOf(place)}
            </option>
          ))}
        </select>
      )}
      <IconButton word="Open" label="Open another" onClick={onClose}>
        <FolderOpen />
      </IconButton>
    </PageHeader>
  );
  return (
    hand && <HandReview key={index + study.record} match={hand} flagged={flags[index] ?? []} {...{ study, header }} />
  );
}
