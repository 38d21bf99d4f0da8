const MINUTE = 60 * 1000;
const DAY = 24 * 60 * MINUTE;

/** The date on the player's own calendar, in days since 1970. It seeds the deal. */
export const localDayAt = (time: number): number =>
  Math.floor((time - new Date(time).getTimezoneOffset() * MINUTE) / DAY);

/** As in "March 2". */
export const monthAndDayOf = (day: number): string =>
  new Date(day * DAY).toLocaleDateString('en-US', { month: 'long', day: 'numeric', timeZone: 'UTC' });
