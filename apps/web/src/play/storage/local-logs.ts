import { readText, writeText } from './browser-storage.ts';
import { forgetDailyResults } from './daily-results.ts';
import { forgetDrafts } from './drafts.ts';
import { forgetJudgedHands } from './judged-hands.ts';
import { forgetOfflineMatches } from './offline-history.ts';
import { forgetPuzzleProgress } from './puzzle-progress.ts';

export const OFFLINE_KEY = 'offline-match';

export const DAILY_KEY = 'daily-deal';

export const hasOfflineMatch = (): boolean => readText(OFFLINE_KEY) !== null;

export const dropOfflineMatch = (): void => void writeText(OFFLINE_KEY, null);

/** All that was played and studied in this browser. */
export function dropLocalLogs(): void {
  for (const key of [OFFLINE_KEY, DAILY_KEY]) writeText(key, null);
  forgetOfflineMatches();
  forgetDailyResults();
  forgetPuzzleProgress();
  forgetJudgedHands();
  forgetDrafts();
}
