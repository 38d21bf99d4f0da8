import type { Move } from '@42/engine';
import { readJson, writeJson, writeText } from './browser-storage.ts';

/** A move of the player's own that was graded down. */
export interface Misstep {
  /** Its place among the hand's moves. */
  readonly place: number;
  readonly better: Move;
  readonly loss: number;
  readonly isInaccuracy: boolean;
}

/** By seat and record. It saves grading a hand again. */
export type JudgedHands = Readonly<Record<string, readonly Misstep[]>>;

const KEY = 'judged-hands';
const VERSION = 1;

export const judgedHands = (): JudgedHands =>
  readJson(KEY, ({ hands }: { hands: JudgedHands }) =>
    Object.fromEntries(
      Object.entries(hands).map(([id, missteps]) => [id, missteps.filter(({ better }) => better.seat)]),
    ),
  ) ?? {};

export const keepJudgedHands = (hands: JudgedHands): void => void writeJson(KEY, { version: VERSION, hands });

export const forgetJudgedHands = (): void => void writeText(KEY, null);
