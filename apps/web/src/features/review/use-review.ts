import { useQuery } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { useState } from 'react';
import { askBots } from '../../play/bots/ask-bots.ts';

/** The engine's review of one hand of a record, and how far along it is, from 0 to 1. */
export function useReview(record: string, hand: number) {
  const [progress, setProgress] = useState(0);
  const onProgress = (done: number, total: number) => setProgress(done / total);
  const { data, error } = useQuery({
    queryKey: ['review', record, hand],
    queryFn: () => askBots((bots) => bots.review(record, hand, proxy(onProgress))),
  });
  return { review: data, error, progress };
}
