import type { Rules, Seat } from '@42/engine';

const DAY = 24 * 60 * 60 * 1000;

export const DAILY_SEAT: Seat = 'south';

/** The level of the three bots. The server replays their moves at the same level. */
export const DAILY_LEVEL = 'challenging';

export const DAILY_RULES: Partial<Rules> = { marksToWin: 1 };

/** A hand may be finished after midnight or played offline, so a day's list stays open for this many days after it. */
export const DAYS_TO_LIST = 7;

/** Why a daily result is not on its day's list. */
export type WhyUnlisted = 'too-early' | 'too-late' | 'second-try' | 'unplayable' | 'other-deal' | 'other-bots';

/** A day is a date on a calendar, counted in days since 1970. It belongs to no time zone. */
export const dateOf = (day: number): string => new Date(day * DAY).toISOString().slice(0, 10);

export const dayOf = (date: string): number => Date.parse(date) / DAY;
