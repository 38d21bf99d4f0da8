import type { Declaration, Move, View } from '@42/engine';
import { useRef, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { BidSheet } from './bid-sheet.tsx';
import type { Players } from './players.ts';
import { TrumpSheet } from './trump-sheet.tsx';
import { useTurnFocus } from './use-turn-focus.ts';

interface AuctionPromptProps {
  view: View;
  players: Players;
  suggestion: Move | undefined;
  onPreview: (declaration: Declaration | null) => void;
  onMove: (move: Move) => void;
}

/** The player's turn to bid or to name trump: first a button, so that the table can be read, then its dialog. */
export function AuctionPrompt({ view, players, suggestion, onPreview, onMove }: AuctionPromptProps) {
  const [open, setOpen] = useState(false);
  const buttons = useRef<HTMLDivElement>(null);
  useTurnFocus(buttons, '[aria-haspopup]', !open);
  const bidding = view.phase === 'bidding';
  const pass = view.legal.find((move) => move.type === 'pass');
  const sheet = { view, suggestion, onMove, onClose: () => setOpen(false) };

  if (open)
    return bidding ? <BidSheet {...sheet} players={players} /> : <TrumpSheet {...sheet} onPreview={onPreview} />;
  return (
    <div ref={buttons} className="prompt">
      {pass && (
        <Button variant="secondary" size="sm" onClick={() => onMove(pass)}>
          Pass
        </Button>
      )}
      <Button size="sm" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {bidding ? 'Place Your Bid' : 'Choose Trump Suit'}
      </Button>
    </div>
  );
}
