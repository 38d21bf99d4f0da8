import type { Move } from '@42/engine';
import type { Hint } from '@42/engine/ai';
import { Lightbulb } from 'lucide-react';
import { useState } from 'react';
import type { Annotations } from '../../table/annotations.ts';
import { focusHand } from '../../table/turn-focus.ts';
import { moveInWords } from '../../table/words/terms.ts';
import type { BarAction } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.ts';
import { Unbroken } from '../../ui/unbroken.tsx';
import { askBots } from '../bots/ask-bots.ts';
import { isYourTurn, type StartedRoom } from './seating.ts';

const annotationsFor = (move: Move): Annotations =>
  move.type === 'play' ? { dominoes: { [move.domino]: { highlight: true, label: 'Hint' } } } : { suggestion: move };

/** The Hint action, with the notice and the annotations that show its answer until the player has moved. */
export function useHint(room: StartedRoom) {
  const [asked, setAsked] = useState<{ position: number; hint?: Hint; isRead?: boolean }>();
  const { position } = room;
  const current = asked?.position === position ? asked : undefined;
  const hint = current?.hint;

  async function ask() {
    focusHand();
    setAsked({ position });
    try {
      setAsked({ position, hint: await askBots((bots) => bots.hint(room.game)) });
    } catch (error) {
      setAsked(undefined);
      toast({ title: 'Error', description: (error as Error).message, variant: 'destructive' });
    }
  }

  function putAway() {
    focusHand();
    setAsked({ position, hint, isRead: true });
  }

  const action: BarAction = { icon: Lightbulb, word: 'Hint', disabled: !isYourTurn(room), onPress: ask };
  const done = (
    <Button variant="secondary" size="sm" onClick={putAway}>
      OK
    </Button>
  );
  const notice = current && !current.isRead && (
    <Notice role="status" aria-label="Hint" className="explanation" buttons={hint && done}>
      <b className="notice-title">
        <Unbroken>{hint ? `Hint: ${moveInWords(hint.move)}` : 'Thinking'}</Unbroken>
      </b>{' '}
      {hint?.reason}
    </Notice>
  );
  return {
    actions: room.settings.hints && room.you?.seat ? [action] : [],
    notice,
    annotations: hint && annotationsFor(hint.move),
  };
}
