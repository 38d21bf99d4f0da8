import type { Move } from '@42/engine';
import { isSameMove } from '@42/engine/internal';
import { useMemo, useState } from 'react';
import { puzzleOf } from '../../play/puzzles/bank-line.ts';
import { type PuzzleTheme, THEME_NAMES } from '../../play/puzzles/themes.ts';
import { ratingInWords } from '../../play/ratings/rating-words.ts';
import { studyLog } from '../../play/study/log.ts';
import { LEVEL_NAMES, standingIn } from '../../play/study/puzzle-standing.ts';
import { keepInLog } from '../../play/study/sync.ts';
import { useStudyLog } from '../../play/study/use-study-log.ts';
import { useNewScreen } from '../../ui/use-new-screen.ts';
import { BANK } from './bank.ts';
import { idOf, nextIn } from './next-puzzle.ts';
import { PuzzleBoard } from './puzzle-board.tsx';

export function BankPuzzles({ theme }: { theme: PuzzleTheme | undefined }) {
  const log = useStudyLog();
  const [entry, setEntry] = useState(() => nextIn(BANK, log, theme));
  const [note, setNote] = useState<string>();
  const puzzle = useMemo(() => puzzleOf(entry), [entry]);
  useNewScreen(puzzle);

  async function answer(move: Move) {
    const isRight = isSameMove(move, puzzle.answer);
    keepInLog({ kind: 'answer', at: Date.now(), puzzle: idOf(entry), theme: entry.theme, level: entry.level, isRight });
    const after = standingIn(studyLog());
    const change = after.rating - standingIn(log).rating;
    setNote(`Your rating: ${ratingInWords(after)} (${change < 0 ? '−' : '+'}${Math.abs(change)})`);
    return isRight;
  }

  return (
    <PuzzleBoard
      key={idOf(entry)}
      puzzle={puzzle}
      caption={`${THEME_NAMES[entry.theme]}, ${LEVEL_NAMES[entry.level - 1]?.toLowerCase()}.`}
      note={note}
      onAnswer={answer}
      onNext={() => setEntry(nextIn(BANK, log, theme))}
    />
  );
}
