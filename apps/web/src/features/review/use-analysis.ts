import type { AnalysedMove } from '@42/engine/internal/ai';
import { useQuery } from '@tanstack/react-query';
import { askBots } from '../../play/bots/ask-bots.ts';

let latest: Promise<unknown> = Promise.resolve();

/** The bots are asked about one position at a time, so those that the player has stepped past meanwhile are skipped. */
function analysisOf(record: string, signal: AbortSignal): Promise<AnalysedMove[]> {
  const analysis = latest.then(() => {
    signal.throwIfAborted();
    return askBots((bots) => bots.analyse(record));
  });
  latest = analysis.catch(() => {});
  return analysis;
}

/** The figures for each legal move at the end of a record. */
export function useAnalysis(record: string, enabled: boolean) {
  const { data, error } = useQuery({
    queryKey: ['analysis', record],
    queryFn: ({ signal }) => analysisOf(record, signal),
    enabled,
  });
  return { analysis: data, error };
}
