import { dateOf } from '@42/protocol';
import { entriesOf, type StudyLog } from '../../play/study/log.ts';
import { counted } from '../../table/words/terms.ts';

/** The days in a row on which the deal was played, up to this one. Of two results for a day, the earlier counts. */
export function streakInWords(log: StudyLog, day: number): string {
  const latestFirst = entriesOf(log, 'daily').reverse();
  const wasWon = new Map(latestFirst.map(({ date, won }) => [date, won]));
  let days = 0;
  let won = 0;
  for (; wasWon.has(dateOf(day - days)); days++) won += Number(wasWon.get(dateOf(day - days)));
  return `Streak: ${counted(days, 'day')} in a row, ${won} won.`;
}
