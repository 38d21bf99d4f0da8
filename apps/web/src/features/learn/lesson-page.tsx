import { type Domino, type Move, PRESETS, viewFor } from '@42/engine';
import { isSameMove } from '@42/engine/internal';
import { FOR_SHOW } from '@42/room';
import { RotateCcw, Undo2 } from 'lucide-react';
import { useEffect, useMemo, useState } from 'react';
import { useLargePrintAction } from '../../play/large-print-action.ts';
import { tellRefusal } from '../../play/match/refusal-words.ts';
import { PageTitle } from '../../play/page-header.tsx';
import { matchOfHand } from '../../play/records/hand-record.ts';
import { useTableSounds } from '../../play/sound/table-sounds.ts';
import type { Annotations } from '../../table/annotations.ts';
import { Board } from '../../table/board.tsx';
import { COMPASS, VIEWER } from '../../table/sitters.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { ActionBar } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { guardAgainstSlip } from '../../ui/slip-guard.ts';
import { toast } from '../../ui/toast.ts';
import { Unbroken } from '../../ui/unbroken.tsx';
import { FirstGameButton } from './first-game-button.tsx';
import { FIRST_HAND, LESSONS, type Lesson } from './first-hand.ts';

const PLAYERS = { ...COMPASS, south: VIEWER, north: { name: 'Partner' } };
const { botTurn: MOVE_PAUSE, trick: TRICK_PAUSE } = FOR_SHOW;

function annotationsFor({ pointAt = [], asks }: Lesson, wanted: Move | undefined): Annotations {
  const dominoes = asks && wanted?.type === 'play' ? [wanted.domino] : pointAt;
  return { suggestion: wanted, dominoes: Object.fromEntries(dominoes.map((domino) => [domino, { highlight: true }])) };
}

export default function LessonPage() {
  const [page, setPage] = useState(0);
  const [made, setMade] = useState(0);
  const [clearedAt, setClearedAt] = useState(0);
  const [ownOrder, setOwnOrder] = useState<readonly Domino[]>();
  const largePrint = useLargePrintAction();
  const view = useMemo(
    () => viewFor(matchOfHand(PRESETS.classic, { ...FIRST_HAND, moves: FIRST_HAND.moves.slice(0, made) }), 'south'),
    [made],
  );
  const lesson = LESSONS[page] as Lesson;
  const wanted = FIRST_HAND.moves[made];
  const holdTrick = view.tricks.length > 0 && view.trick.length === 0 && clearedAt !== made;
  const isBehind = made < lesson.at;
  const isShown = !isBehind && !(lesson.asks && holdTrick);
  useTableSounds(view);

  useEffect(() => {
    if (isShown) return undefined;
    const timer = holdTrick ? setTimeout(setClearedAt, TRICK_PAUSE, made) : setTimeout(setMade, MOVE_PAUSE, made + 1);
    return () => clearTimeout(timer);
  }, [isShown, holdTrick, made]);

  function onMove(move: Move) {
    if (wanted && !isSameMove(move, wanted)) {
      toast({ description: `That is allowed, but for this lesson, ${moveInWords(wanted)}.`, variant: 'notice' });
      return;
    }
    setMade(made + 1);
    setPage(page + 1);
  }

  function turnTo(next: number) {
    guardAgainstSlip();
    setPage(next);
    setMade(Math.min(made, LESSONS[next]?.at ?? made));
  }

  const back = {
    icon: Undo2,
    word: 'Back',
    label: 'Back a step',
    disabled: page === 0,
    onPress: () => turnTo(page - 1),
  };
  const restart = { icon: RotateCcw, word: 'Restart', disabled: page === 0, onPress: () => turnTo(0) };
  const onward = wanted ? (
    <Button size="sm" autoFocus onClick={() => turnTo(page + 1)}>
      Next
    </Button>
  ) : (
    <FirstGameButton />
  );
  return (
    <main className="game-screen">
      <Board
        {...{ view, holdTrick, ownOrder }}
        players={PLAYERS}
        bottom="south"
        annotations={isShown ? annotationsFor(lesson, wanted) : undefined}
        onMove={isShown && lesson.asks ? onMove : undefined}
        onRefuse={tellRefusal}
        onReorder={setOwnOrder}
        bar={<ActionBar title={<PageTitle title="Your First Hand" />} actions={[back, restart, largePrint]} />}
      >
        <Notice role="region" aria-label="Lesson" className="explanation" buttons={isShown && !lesson.asks && onward}>
          <p role="status">
            <Unbroken>{isShown ? lesson.text : 'Watch the others play.'}</Unbroken>
          </p>
        </Notice>
      </Board>
    </main>
  );
}
