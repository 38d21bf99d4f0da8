import { DIFFICULTIES, type Difficulty } from '@42/room';

const LEVEL_WORDS: Record<Difficulty, { label: string; hint: string }> = {
  easy: { label: 'Conservative', hint: 'A fair beginner' },
  medium: { label: 'Medium', hint: 'A club player' },
  challenging: { label: 'Aggressive', hint: 'An expert' },
};

export const LEVEL_OPTIONS = DIFFICULTIES.map((value) => ({ value, ...LEVEL_WORDS[value] }));

export const levelInWords = (level: Difficulty): string => LEVEL_WORDS[level].label;

export const levelNamed = (name: unknown): Difficulty | undefined => DIFFICULTIES.find((level) => level === name);
