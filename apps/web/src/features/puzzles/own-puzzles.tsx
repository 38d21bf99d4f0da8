import type { Move } from '@42/engine';
import { isSameMove } from '@42/engine/internal';
import { useState } from 'react';
import { Link } from 'wouter';
import { askBots } from '../../play/bots/ask-bots.ts';
import { type Mistake, useOwnMistakes } from '../../play/puzzles/use-own-mistakes.ts';
import { Grading } from '../../play/puzzles/weak-spots.tsx';
import { standingIn } from '../../play/study/puzzle-standing.ts';
import { keepInLog } from '../../play/study/sync.ts';
import { useStudyLog } from '../../play/study/use-study-log.ts';
import { buttonClass } from '../../ui/button.tsx';
import { NoticePage } from '../../ui/notice-page.tsx';
import { useNewScreen } from '../../ui/use-new-screen.ts';
import { PuzzleBoard } from './puzzle-board.tsx';

const TITLE = 'Learn from Your Mistakes';

const back = (
  <Link href="/puzzles" className={buttonClass()}>
    All Puzzles
  </Link>
);

/** Any move that a review would call good solves it. A solved mistake is not offered again. */
async function answer({ id, view, answer: best }: Mistake, move: Move): Promise<boolean> {
  const isRight = isSameMove(move, best) || !(await askBots((bots) => bots.judge(view, move))).better;
  if (isRight) keepInLog({ kind: 'mended', at: Date.now(), puzzle: id });
  return isRight;
}

export function OwnPuzzles() {
  const { found, error, progress } = useOwnMistakes();
  const { tried } = standingIn(useStudyLog());
  // The list is frozen once its first puzzle shows. Otherwise a right answer, or more hands arriving from the server,
  // would change the list and take away the puzzle on the table.
  const [frozen, setFrozen] = useState<readonly Mistake[]>();
  const [place, setPlace] = useState(0);
  useNewScreen(place);
  const mistakes = frozen ?? found?.mistakes.filter(({ id, isInaccuracy }) => !isInaccuracy && !tried.has(id)) ?? [];
  const mistake = mistakes[place];
  if (mistake && !frozen) setFrozen(mistakes);
  if (mistake) {
    return (
      <PuzzleBoard
        key={mistake.id}
        puzzle={mistake}
        caption={`Your hand, ${place + 1} of ${mistakes.length}.`}
        onAnswer={(move) => answer(mistake, move)}
        onNext={() => setPlace(place + 1)}
      />
    );
  }
  const words = found?.hands
    ? 'There are no more mistakes in your latest hands. Any that you missed will come up again.'
    : 'Finish a match, and your own mistakes will be set here as puzzles.';
  return (
    <NoticePage title={TITLE} actions={back}>
      {found ? words : (error?.message ?? <Grading progress={progress} />)}
    </NoticePage>
  );
}
