import type { BankEntry } from '../../play/puzzles/bank-line.ts';
import { PUZZLE_THEMES, type PuzzleTheme } from '../../play/puzzles/themes.ts';
import { entriesOf, type StudyLog } from '../../play/study/log.ts';
import { standingIn } from '../../play/study/puzzle-standing.ts';

/** A puzzle is known by its deal and the moves that lead to its question, so a new bank cannot confuse two. */
export const idOf = ({ holders, moves }: BankEntry): string => `${holders}.${moves.slice(0, -1)}`;

function themeAfter(theme: string | undefined): PuzzleTheme {
  const place = PUZZLE_THEMES.indexOf(theme as PuzzleTheme);
  return PUZZLE_THEMES[(place + 1) % PUZZLE_THEMES.length] as PuzzleTheme;
}

/** An untried puzzle at the nearest level, or else the one answered longest ago. With no theme, the themes take turns. */
export function nextIn(bank: readonly BankEntry[], log: StudyLog, wanted?: PuzzleTheme): BankEntry {
  const answers = entriesOf(log, 'answer');
  const theme = wanted ?? themeAfter(answers.at(-1)?.theme);
  const { tried, levelIn } = standingIn(log);
  const level = levelIn(theme);
  const answeredAt = new Map(answers.map(({ puzzle, at }) => [puzzle, at]));
  // Release 2 knew a puzzle by its deal alone, and kept no time.
  const lastSeen = (entry: BankEntry) => answeredAt.get(idOf(entry)) ?? (tried.has(entry.holders) ? 0 : -1);
  const distance = (entry: BankEntry) => Math.abs(entry.level - level);
  return bank
    .filter((entry) => entry.theme === theme)
    .sort((one, other) => lastSeen(one) - lastSeen(other) || distance(one) - distance(other))[0] as BankEntry;
}
