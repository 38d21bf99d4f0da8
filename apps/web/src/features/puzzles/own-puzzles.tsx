import type { Move } from '@42/engine';
import { useState } from 'react';
import { Link } from 'wouter';
import { askBots } from '../../play/bots/ask-bots.ts';
import { type Mistake, useOwnMistakes } from '../../play/puzzles/use-own-mistakes.ts';
import { Grading } from '../../play/puzzles/weak-spots.tsx';
import { keepPuzzleProgress, puzzleProgress } from '../../play/storage/puzzle-progress.ts';
import { moveInWords } from '../../table/words/terms.ts';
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
  const isRight = moveInWords(move) === moveInWords(best) || !(await askBots((bots) => bots.judge(view, move))).better;
  const progress = puzzleProgress();
  if (isRight) keepPuzzleProgress({ ...progress, tried: [id, ...progress.tried], solved: progress.solved + 1 });
  return isRight;
}

export function OwnPuzzles() {
  const { found: latest, error, progress } = useOwnMistakes();
  // The network may come back with more hands, which must not take away the puzzle that is on the table.
  const [begun, setBegun] = useState<typeof latest>();
  const found = begun ?? latest;
  const [{ tried }] = useState(puzzleProgress);
  const [place, setPlace] = useState(0);
  useNewScreen(place);
  const mistakes = found?.mistakes.filter(({ id, isInaccuracy }) => !isInaccuracy && !tried.includes(id)) ?? [];
  const mistake = mistakes[place];
  if (mistake && !begun) setBegun(latest);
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
