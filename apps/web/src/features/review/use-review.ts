import { useQuery } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { useState } from 'react';
import { askBots } from '../../play/bots/ask-bots.ts';

/** The engine's review of a record of one hand, and how far along it is, from 0 to 1. */
export function useReview(record: string) {
  const [progress, setProgress] = useState(0);
  const onProgress = (done: number, total: number) => setProgress(done / total);
  const { data, error } = useQuery({
    queryKey: ['review', record],
    queryFn: () => askBots((bots) => bots.review(record, proxy(onProgress))),
  });
  return { review: data, error, progress };
}
