import type { Rules, Seat } from '@42/engine';

const MINUTE = 60 * 1000;
const DAY = 24 * 60 * MINUTE;

export const DAILY_SEAT: Seat = 'south';

export const DAILY_RULES: Partial<Rules> = { marksToWin: 1 };

/** The date on the player's own calendar, in days since 1970. It seeds the deal. */
export const dayAt = (time: number): number => Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE) / DAY);

export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export const dayOf = (date: string): number => Date.parse(date) / DAY;
