// Calendar days, written as `2027-03-02`. A day is not a moment, so it reads the same in every time zone, and days
// compare as their text does. A time zone is needed only to say which day it is now.

export const DEFAULT_TIME_ZONE = 'America/Chicago';

const DAY = 24 * 60 * 60_000;

/** The day's midnight in UTC, which has no daylight saving time, so that every day there is as long as the next. */
export const midnightOf = (day: string): Date => new Date(`${day}T00:00:00Z`);

export const addDays = (day: string, days: number): string =>
  new Date(midnightOf(day).getTime() + days * DAY).toISOString().slice(0, 10);

/** Whether the calendar has this day. A year outside this century is taken for a slip of the finger. */
export const isDay = (text: string): boolean =>
  /^20\d\d-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(text) && addDays(text, 0) === text;

export function isTimeZone(timeZone: string): boolean {
  try {
    dayAt(0, timeZone);
    return true;
  } catch {
    return false;
  }
}

/** A format is slow to make, and a schedule asks for the same few again and again. */
const formats = new Map<string, Intl.DateTimeFormat>();

const MAX_FORMATS = 100;

function formatFor(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-US', options);
  if (formats.size >= MAX_FORMATS) formats.clear();
  formats.set(key, format);
  return format;
}

/** The day that it is at a moment, in a time zone. */
export function dayAt(time: number, timeZone: string): string {
  const parts = formatFor({ timeZone, year: 'numeric', month: '2-digit', day: '2-digit' }).formatToParts(time);
  const { year, month, day } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

/** Such as "Tue, Mar 2, 2027". The short form has no year. */
export function dayInWords(day: string, form: 'full' | 'short' = 'full'): string {
  const year = form === 'full' ? 'numeric' : undefined;
  return formatFor({ timeZone: 'UTC', weekday: 'short', month: 'short', day: 'numeric', year }).format(midnightOf(day));
}
