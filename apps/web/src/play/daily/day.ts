import type { Rules, Seat } from '@42/engine';

const DAY = 24 * 60 * 60 * 1000;

export const DAILY_SEAT: Seat = 'south';

export const DAILY_RULES: Partial<Rules> = { marksToWin: 1 };

/** Picking the deal plays whole hands with these bots, which must not keep a phone waiting. */
export const DAILY_EFFORT = 0.2;

/** UTC days since 1970. It seeds both the deal and the bots. */
export const dayAt = (time: number): number => Math.floor(time / DAY);

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);
