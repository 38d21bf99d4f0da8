import { highBid, type Move, seatAfter, type View } from '@42/engine';
import { ALL_POINTS } from '@42/engine/internal';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Choice, ChoiceSheet } from './choice-sheet.tsx';
import type { Sitters } from './sitters.ts';
import { promiseOf, stakeOf } from './words/goal.ts';
import { type Bid, bidInWords } from './words/terms.ts';

function standingInWords({ bids, turn, legal }: View, players: Sitters): string {
  const high = highBid(bids);
  if (!high) return legal.some(({ type }) => type === 'pass') ? 'Nobody has bid yet' : 'All passed: you must bid';
  return `${bidInWords(high)} by ${high.seat === (turn && seatAfter(turn, 2)) ? 'your partner' : players[high.seat].name}`;
}

interface BidSheetProps {
  view: View;
  players: Sitters;
  suggestion: Move | undefined;
  clock: ReactNode;
  onMove: (move: Move) => void;
  onClose: () => void;
}

export function BidSheet({ view, players, suggestion, clock, onMove, onClose }: BidSheetProps) {
  const [picked, setPicked] = useState<Bid>();
  const bids = view.legal.filter((move) => move.type === 'bid');
  const pass = view.legal.find((move) => move.type === 'pass');
  const wanted = picked ?? (suggestion?.type === 'bid' ? suggestion : undefined);
  const chosen = bids.find(({ amount, special }) => amount === wanted?.amount && special === wanted.special) ?? bids[0];
  return (
    <ChoiceSheet
      title="Place Your Bid"
      context={standingInWords(view, players)}
      meaning={chosen ? promiseOf(chosen, view.rules) : 'No higher bid is possible.'}
      onConfirm={() => chosen && onMove(chosen)}
      clock={clock}
      onClose={onClose}
      buttons={
        <>
          {pass && (
            <Button variant="secondary" size="sm" autoFocus={!chosen} onClick={() => onMove(pass)}>
              Pass
            </Button>
          )}
          {chosen && (
            <Button type="submit" size="sm">
              Bid {bidInWords(chosen)}
            </Button>
          )}
        </>
      }
    >
      <div role="radiogroup" aria-label="Bid" className="choices-of-bid">
        {bids.map((bid) => (
          <Choice
            key={bidInWords(bid)}
            name="bid"
            checked={bid === chosen}
            onChange={() => setPicked(bid)}
            className={bid.amount > ALL_POINTS ? 'col-span-2' : undefined}
          >
            <b>{bidInWords(bid)}</b> {bid.amount > ALL_POINTS && <small>{stakeOf(bid.amount, view.rules)}</small>}
          </Choice>
        ))}
      </div>
    </ChoiceSheet>
  );
}
