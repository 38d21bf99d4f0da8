import { readJson, writeJson, writeText } from './browser-storage.ts';

export interface PuzzleProgress {
  /** By theme: how far up its levels the player has climbed. */
  readonly rungs: Readonly<Record<string, number>>;
  /** The puzzles that have been answered, from the earliest. */
  readonly tried: readonly string[];
  readonly solved: number;
}

const KEY = 'puzzles';
const VERSION = 1;

export const puzzleProgress = (): PuzzleProgress =>
  readJson(KEY, ({ rungs, tried, solved }: PuzzleProgress) => ({
    rungs: { ...rungs },
    tried: tried.map(String),
    solved: Number(solved) || 0,
  })) ?? { rungs: {}, tried: [], solved: 0 };

export const keepPuzzleProgress = (progress: PuzzleProgress): void =>
  void writeJson(KEY, { version: VERSION, ...progress });

export const forgetPuzzleProgress = (): void => void writeText(KEY, null);
