import { DAYS_TO_LIST, type WhyUnlisted } from '@42/protocol';

export const WHY_UNLISTED: Record<WhyUnlisted, string> = {
  'too-early': "It was played before that day had begun anywhere. Check this device's date.",
  'too-late': `A day's list closes after ${DAYS_TO_LIST} days. If you played today, check this device's date.`,
  'second-try': 'You already had a result for that day, and the first one stands.',
  unplayable: 'The server could not replay it as one whole hand.',
  'other-deal': 'The server has another deal for that day. The game may have been updated since you were dealt.',
  'other-bots': "The server's bots would have played otherwise. The game may have been updated during your hand.",
};
