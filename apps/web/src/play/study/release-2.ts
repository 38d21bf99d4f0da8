// Release 2 kept puzzles, daily results and offline matches under three keys. They are read as entries of the study log.
import { fingerprintOf } from '@42/protocol';
import { RELEASE_2_STUDY, STORAGE } from '../storage/keys.ts';

/** Each entry's key comes from its content, so reading them twice adds nothing. */
export function entriesOfRelease2(): unknown[] {
  const puzzles = STORAGE.puzzles.read();
  const days = Object.entries(STORAGE.dailyResults.read()?.days ?? {});
  const matches = STORAGE.offlineHistory.read()?.matches ?? [];
  const totals = puzzles && { id: fingerprintOf(puzzles.tried.join()), rungs: puzzles.rungs, solved: puzzles.solved };
  return [
    ...(totals ? [{ kind: 'totals', at: 0, ...totals }] : []),
    ...(puzzles?.tried ?? []).map((puzzle) => ({ kind: 'tried', at: 0, puzzle })),
    ...days.map(([date, won]) => ({ kind: 'daily', at: 0, date, won })),
    ...matches.map((match) => ({ kind: 'match', ...match, at: Math.round(match.at) })),
  ];
}

export function dropRelease2(): void {
  for (const key of RELEASE_2_STUDY) key.remove();
}
