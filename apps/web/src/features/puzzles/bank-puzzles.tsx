import type { Move } from '@42/engine';
import { useMemo, useState } from 'react';
import { puzzleOf } from '../../play/puzzles/bank-line.ts';
import { type PuzzleTheme, THEME_NAMES } from '../../play/puzzles/themes.ts';
import { keepPuzzleProgress, puzzleProgress } from '../../play/storage/puzzle-progress.ts';
import { moveInWords } from '../../table/words/terms.ts';
import { useNewScreen } from '../../ui/use-new-screen.ts';
import { BANK } from './bank.ts';
import { afterAnswer, LEVEL_NAMES, nextIn } from './ladder.ts';
import { PuzzleBoard } from './puzzle-board.tsx';

export function BankPuzzles({ theme }: { theme: PuzzleTheme | undefined }) {
  const [progress, setProgress] = useState(puzzleProgress);
  const [entry, setEntry] = useState(() => nextIn(BANK, progress, theme));
  const puzzle = useMemo(() => puzzleOf(entry), [entry]);
  useNewScreen(puzzle);

  async function answer(move: Move) {
    const isRight = moveInWords(move) === moveInWords(puzzle.answer);
    const next = afterAnswer(progress, puzzle, isRight);
    setProgress(next);
    keepPuzzleProgress(next);
    return isRight;
  }

  return (
    <PuzzleBoard
      key={puzzle.id}
      puzzle={puzzle}
      caption={`${THEME_NAMES[entry.theme]}, ${LEVEL_NAMES[entry.level - 1]?.toLowerCase()}.`}
      onAnswer={answer}
      onNext={() => setEntry(nextIn(BANK, progress, theme))}
    />
  );
}
