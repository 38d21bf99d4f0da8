import { useQuery } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { useMe } from '../account/use-me.ts';
import { STUDY_LOG } from '../server/refetch-changed.ts';
import { type StudyLog, shownLog, watchLog } from './log.ts';
import { syncLog } from './sync.ts';

/** The log as this browser has it, at once. What the person did on other devices is added when the server answers. */
export function useStudyLog(): StudyLog {
  const { data: me } = useMe();
  useQuery({
    queryKey: [...STUDY_LOG, me?.user?.id],
    queryFn: () => syncLog().then(() => null),
    enabled: !!me,
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
  return useSyncExternalStore(watchLog, shownLog);
}
