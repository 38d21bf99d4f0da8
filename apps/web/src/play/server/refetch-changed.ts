import type { Changed } from '@42/protocol';
import type { QueryKey } from '@tanstack/react-query';
import { getQueryKey } from '@trpc/react-query';
import { queryClient, trpc } from './trpc.ts';

/** The query that brings the browser's study log and the server's into step. */
export const STUDY_LOG = ['study log'];

/** The queries that each change makes stale. Those that are on the screen are fetched again. */
const STALE_AFTER: Record<Exclude<Changed, 'everything'>, readonly QueryKey[]> = {
  account: [getQueryKey(trpc.account.me), getQueryKey(trpc.progress.profile)],
  calls: [getQueryKey(trpc.person.latestCall)],
  clubs: [getQueryKey(trpc.club)],
  coins: [getQueryKey(trpc.progress)],
  daily: [getQueryKey(trpc.study.dailyBoard), STUDY_LOG],
  friends: [getQueryKey(trpc.friend), getQueryKey(trpc.stranger), getQueryKey(trpc.study.dailyBoard)],
  notice: [getQueryKey(trpc.notice.current)],
  results: [getQueryKey(trpc.rating), getQueryKey(trpc.progress), getQueryKey(trpc.stranger.met)],
  tables: [getQueryKey(trpc.room.mine), getQueryKey(trpc.rating.unfinishedBotMatch)],
  tournaments: [getQueryKey(trpc.tournament.mine), getQueryKey(trpc.tournament.role)],
};

/** An answer that is on its way may be older than the change. Changes that come during it share the next fetch. */
async function refetch(queryKey: QueryKey): Promise<void> {
  const inFlight = queryClient.getQueryCache().findAll({ queryKey, fetchStatus: 'fetching' });
  await Promise.allSettled(inFlight.map(({ promise }) => promise));
  await queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
}

export function refetchChanged(changed: Changed): void {
  const keys = changed === 'everything' ? Object.values(STALE_AFTER).flat() : STALE_AFTER[changed];
  for (const key of keys ?? []) void refetch(key);
}
