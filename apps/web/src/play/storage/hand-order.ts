import type { Domino } from '@42/engine';
import { useState } from 'react';
import { readJson, writeJson, writeText } from './browser-storage.ts';

const KEY = 'hand-order';
const VERSION = 1;

interface Kept {
  readonly hand: string;
  readonly order: readonly Domino[];
}

export const forgetHandOrder = (): void => void writeText(KEY, null);

/** The order that the player has put one hand in, which outlasts a reload. Undefined is by suit. */
export function useHandOrder(hand: string) {
  const [kept, setKept] = useState(() => readJson(KEY, (stored: Kept) => ({ ...stored, order: [...stored.order] })));
  return {
    ownOrder: kept?.hand === hand ? kept.order : undefined,
    onReorder(order: readonly Domino[]) {
      setKept({ hand, order: [...order] });
      writeJson(KEY, { version: VERSION, hand, order });
    },
    sort() {
      setKept(undefined);
      forgetHandOrder();
    },
  };
}
