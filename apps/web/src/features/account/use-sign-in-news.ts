import { useEffect, useEffectEvent } from 'react';
import { toast } from '../../ui/toast.ts';

/** What the server says in `?sign-in=` when it sends the browser back. */
const FAILURES = new Map([
  ['refused', 'Sign-in was cancelled. You can play without it.'],
  ['expired', 'That sign-in was not started here, or took too long. Please try again.'],
  ['failed', 'The sign-in service did not confirm who you are. Please try again.'],
  ['too-fast', 'There have been too many sign-ins from this network. Please try again in 10 minutes.'],
  ['banned', 'This account has been banned by whoever runs this server.'],
  ['off', 'This server has no sign-in.'],
]);

/** Acts on what the server said when it sent the browser back from signing in. */
export function useSignInNews(onWantsPassword: () => void): void {
  const askForPassword = useEffectEvent(onWantsPassword);
  useEffect(() => {
    const news = new URLSearchParams(location.search).get('sign-in');
    if (!news) return;
    const description = FAILURES.get(news);
    if (description) toast({ title: 'Not Signed In', description, variant: 'destructive' });
    if (news === 'local') askForPassword();
    history.replaceState(null, '', location.pathname);
  }, []);
}
