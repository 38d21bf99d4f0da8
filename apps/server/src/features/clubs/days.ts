import { dayAt } from '@42/tournament';
import type { Club } from './schema.ts';

/** The club's own calendar day, whatever the time zone of the server or of the phone. */
export const todayIn = ({ timeZone }: Pick<Club, 'timeZone'>, now: number): string => dayAt(now, timeZone);
