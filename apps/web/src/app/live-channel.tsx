import { useEffect } from 'react';
import { followOwnTopic } from '../play/server/own-topic.ts';
import { trpc } from '../play/server/trpc.ts';
import { useTablesWaiting } from '../play/server/use-own-tables.ts';
import { useInTitle } from '../play/tab-title.ts';
import { toast } from '../ui/toast.ts';

const NOTICE_SHOWN_FOR = 30_000;

/**
 * Follows the person's topic, so that every screen refetches what changes. It also counts the tables that wait for
 * them in the tab's title, and shows each of the operator's notices once.
 */
export function LiveChannel() {
  useEffect(followOwnTopic, []);
  useInTitle('waiting', useTablesWaiting().length);
  const { id, text } = trpc.notice.current.useQuery().data ?? {};
  useEffect(() => {
    if (id) toast({ title: 'Notice', description: text, variant: 'notice', duration: NOTICE_SHOWN_FOR });
  }, [id, text]);
  return null;
}
