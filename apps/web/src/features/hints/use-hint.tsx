import type { Move } from '@42/engine';
import type { Hint } from '@42/engine/ai';
import { Lightbulb } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Annotations } from '../../table/annotations.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { toast } from '../../ui/toast.ts';
import { askBrain } from '../brain/brain.ts';
import { isYourTurn, type StartedRoom } from '../game/seating.ts';

const SHOW_FOR = 12_000;

const annotationsFor = (move: Move): Annotations =>
  move.type === 'play' ? { dominoes: { [move.domino]: { highlight: true, label: 'Hint' } } } : { suggestion: move };

/** The hint button, and what its answer draws on the table until the player has moved. */
export function useHint(room: StartedRoom) {
  const [asked, setAsked] = useState<{ position: number; hint?: Hint }>();
  const { position } = room;
  const current = asked?.position === position ? asked : undefined;
  const hint = current?.hint;

  useEffect(() => {
    if (!hint) return undefined;
    const chance = hint.chance === null ? '' : ` Chance that the bid is made: ${Math.round(100 * hint.chance)}%.`;
    return toast({
      title: `Hint: ${moveInWords(hint.move)}`,
      description: hint.reason + chance,
      variant: 'notice',
      duration: SHOW_FOR,
    }).dismiss;
  }, [hint]);

  async function ask() {
    setAsked({ position });
    try {
      setAsked({ position, hint: await askBrain((brain) => brain.hint(room.game)) });
    } catch (error) {
      setAsked(undefined);
      toast({ title: 'Error', description: (error as Error).message, variant: 'destructive' });
    }
  }

  const isThinking = !!current && !hint;
  const button = room.settings.hints && room.you?.seat && (
    <IconButton label="Hint" disabled={!isYourTurn(room) || isThinking} onClick={ask}>
      {isThinking ? <Spinner /> : <Lightbulb />}
    </IconButton>
  );
  return { button, annotations: hint && annotationsFor(hint.move) };
}
