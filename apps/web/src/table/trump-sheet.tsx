import { type Declaration, isTrump, type Move, type View } from '@42/engine';
import { capital } from '@42/engine/internal';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { guardAgainstSlip } from '../ui/slip-guard.ts';
import { Choice, ChoiceSheet } from './choice-sheet.tsx';
import { SuitIcon } from './suit-icon.tsx';
import { bidInWords, DECLARATION_WORDS, isSuit } from './words/terms.ts';

const declarationName = (declaration: Declaration) => DECLARATION_WORDS[declaration].name;

/** The new row moves the choices under the finger, so a second tap of the same double tap must not land on it. */
function bringIntoSight(row: HTMLElement | null): void {
  if (!row) return;
  guardAgainstSlip();
  row.scrollIntoView({ block: 'nearest' });
}

interface TrumpSheetProps {
  view: View;
  suggestion: Move | undefined;
  clock: ReactNode;
  /** Told which declaration is pointed at or chosen, so that the hand can light up. */
  onPreview: (declaration: Declaration | null) => void;
  onMove: (move: Move) => void;
  onClose: () => void;
}

export function TrumpSheet({ view, suggestion, onPreview, clock, onMove, onClose }: TrumpSheetProps) {
  const [picked, setPicked] = useState<Declaration>();
  const [pointed, setPointed] = useState<Declaration>();
  const moves = view.legal.filter((move) => move.type === 'declare');
  const wanted = picked ?? (suggestion?.type === 'declare' ? suggestion.declaration : undefined);
  const chosen = moves.find(({ declaration }) => declaration === wanted);
  const offered = moves.map(({ declaration }) => declaration);
  const sharingName = (declaration: Declaration) =>
    offered.filter((other) => declarationName(other) === declarationName(declaration));
  const ways = chosen ? sharingName(chosen.declaration) : [];
  const previewed = pointed ?? chosen?.declaration ?? null;
  const hand = (view.turn && view.hands[view.turn]) ?? [];

  useEffect(() => {
    onPreview(previewed);
    return () => onPreview(null);
  }, [onPreview, previewed]);

  function meaningOf(declaration: Declaration): string {
    const { meaning, doubles } = DECLARATION_WORDS[declaration];
    if (isSuit(declaration)) return `${meaning} You hold ${hand.filter((held) => isTrump(held, declaration)).length}.`;
    return doubles && ways.length < 2 ? `${meaning} Doubles: ${doubles}.` : meaning;
  }

  const { contract, rules } = view;
  const lead = contract?.special && rules.plungeLead === 'bidder' ? ' and leads' : '';
  return (
    <ChoiceSheet
      title="Choose Trump"
      context={contract && `${contract.special ? 'Partner' : 'You'} bid ${bidInWords(contract)}${lead}`}
      meaning={chosen ? meaningOf(chosen.declaration) : 'Pick a suit to light it up in your hand.'}
      onConfirm={() => chosen && onMove(chosen)}
      clock={clock}
      onClose={onClose}
      buttons={
        <Button type="submit" size="sm" disabled={!chosen}>
          Confirm {chosen ? declarationName(chosen.declaration) : 'Trump'}
        </Button>
      }
    >
      <div role="radiogroup" aria-label="Trump" className="choices-of-trump">
        {offered
          .filter((declaration) => sharingName(declaration)[0] === declaration)
          .map((declaration) => (
            <Choice
              key={declaration}
              name="trump"
              checked={ways.includes(declaration)}
              onChange={() => setPicked(declaration)}
              onPointerEnter={({ pointerType }) => pointerType === 'mouse' && setPointed(declaration)}
              onPointerLeave={() => setPointed(undefined)}
              onKeyDown={() => setPointed(undefined)}
            >
              {isSuit(declaration) && <SuitIcon suit={declaration} />}
              <span>{declarationName(declaration)}</span>
            </Choice>
          ))}
      </div>
      {ways.length > 1 && (
        <div ref={bringIntoSight} role="radiogroup" aria-label="Doubles" className="choices-of-doubles">
          <b aria-hidden="true">Doubles</b>
          {ways.map((way) => (
            <Choice key={way} name="doubles" checked={way === chosen?.declaration} onChange={() => setPicked(way)}>
              <span>{capital(DECLARATION_WORDS[way].doubles ?? '')}</span>
            </Choice>
          ))}
        </div>
      )}
    </ChoiceSheet>
  );
}
