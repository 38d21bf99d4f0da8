import type { Declaration, Move, View } from '@42/engine';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { BidSheet } from './bid-sheet.tsx';
import type { Sitters } from './sitters.ts';
import { TrumpSheet } from './trump-sheet.tsx';
import { focusHand } from './turn-focus.ts';

interface AuctionPromptProps {
  view: View;
  players: Sitters;
  suggestion: Move | undefined;
  clock: ReactNode;
  onPreview: (declaration: Declaration | null) => void;
  onMove: (move: Move) => void;
}

/** The player's turn to bid or to name trump: first a button, so that the table can be read, then its dialog. */
export function AuctionPrompt({ view, players, suggestion, clock, onPreview, onMove }: AuctionPromptProps) {
  const [stage, setStage] = useState<'offered' | 'open' | 'put-aside'>('offered');
  useEffect(() => (stage === 'put-aside' ? focusHand() : undefined), [stage]);
  const bidding = view.phase === 'bidding';
  const pass = view.legal.find((move) => move.type === 'pass');
  const sheet = { view, suggestion, clock, onMove, onClose: () => setStage('put-aside') };

  if (stage === 'open')
    return bidding ? <BidSheet {...sheet} players={players} /> : <TrumpSheet {...sheet} onPreview={onPreview} />;
  return (
    <div className="prompt">
      {pass && (
        <Button variant="secondary" size="sm" onClick={() => onMove(pass)}>
          Pass
        </Button>
      )}
      <Button size="sm" aria-haspopup="dialog" onClick={() => setStage('open')}>
        {bidding ? 'Place Your Bid' : 'Choose Trump Suit'}
      </Button>
    </div>
  );
}
