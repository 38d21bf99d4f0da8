import { readJson, writeJson, writeText } from './browser-storage.ts';

/** By date: whether that day's deal was won. */
export type DailyResults = Readonly<Record<string, boolean>>;

const KEY = 'daily-results';
const VERSION = 1;

export const dailyResults = (): DailyResults =>
  readJson(KEY, ({ days }: { days: DailyResults }) => ({ ...days })) ?? {};

/** The first result of a day stands. */
export const keepDailyResult = (date: string, won: boolean): void =>
  void writeJson(KEY, { version: VERSION, days: { [date]: won, ...dailyResults() } });

export const forgetDailyResults = (): void => void writeText(KEY, null);
