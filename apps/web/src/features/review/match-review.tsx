import { historyOf, type Match, viewFor } from '@42/engine';
import { FolderOpen } from 'lucide-react';
import { useMemo, useState } from 'react';
import { PageHeader } from '../../play/page-header.tsx';
import type { Study } from '../../play/records/share-link.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { HandReview } from './hand-review.tsx';

export function MatchReview({ study, match, onClose }: { study: Study; match: Match; onClose: () => void }) {
  const hands = useMemo(() => historyOf(match), [match]);
  const [index, setIndex] = useState(0);
  const { rules, results } = viewFor(match, 'public');
  const hand = hands[index];

  function summaryOf(place: number): string {
    const { contract, outcome } = results[place] ?? {};
    return `Hand ${place + 1}${contract ? `: ${contract.amount} ${outcome}` : ''}`;
  }

  const header = (
    <PageHeader title="Review">
      {hands.length > 1 && (
        <select
          aria-label="Hand"
          className="paper min-h-11 rounded-xl px-2"
          value={index}
          onChange={(event) => setIndex(Number(event.target.value))}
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
  return hand && <HandReview key={index} {...{ study, rules, hand, index, header }} />;
}
