import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { trpc } from '../play/server/trpc.ts';
import { STORAGE } from '../play/storage/keys.ts';
import { toast } from '../ui/toast.ts';

const SHOWN_FOR = 15_000;

async function renewSubscription(): Promise<null> {
  const { pushState, subscribe } = await import('../play/notifications/push.ts');
  if (pushState() === 'on') await subscribe();
  return null;
}

/**
 * Shows a toast when the person is wanted on another page, as for their turn or an invitation. It also renews the push
 * subscription, which reaches them when no page is open.
 */
export function Calls() {
  const { data: call } = trpc.person.latestCall.useQuery();
  const show = useEffectEvent(() => {
    // The page that a call leads to shows the news itself, so it needs no toast. It has no way to show a nudge.
    if (!call || (location.pathname.startsWith(call.path) && call.topic !== 'nudge')) return;
    toast({ title: call.title, description: call.body, link: call.path, duration: SHOWN_FOR });
  });
  useEffect(() => show(), [call?.topic, call?.occasion]);
  useQuery({ queryKey: ['push subscription'], queryFn: renewSubscription, enabled: STORAGE.notifications.exists() });
  return null;
}
