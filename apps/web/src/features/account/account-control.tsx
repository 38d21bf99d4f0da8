import { LogIn } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { toast } from '../../ui/toast.ts';
import { useMe } from './use-me.ts';

const AccountMenu = lazy(() => import('./account-menu.tsx'));
const SignInDialog = lazy(() => import('./sign-in-dialog.tsx'));

/** What the server says in `?sign-in=` when it sends the browser back. */
const FAILURES = new Map([
  ['refused', 'Sign-in was cancelled. You can play without it.'],
  ['expired', 'That sign-in was not started here, or took too long. Please try again.'],
  ['failed', 'The sign-in service did not confirm who you are. Please try again.'],
  ['off', 'This server has no sign-in.'],
]);

const newsInAddress = () => new URLSearchParams(location.search).get('sign-in') ?? '';

export function AccountControl() {
  const { data, isPending } = useMe();
  const [isAsking, setAsking] = useState(() => newsInAddress() === 'local');

  useEffect(() => {
    const description = FAILURES.get(newsInAddress());
    if (description) toast({ title: 'Not Signed In', description, variant: 'destructive' });
    if (newsInAddress()) history.replaceState(null, '', location.pathname);
  }, []);

  const loading = (
    <Button variant="secondary" size="sm" disabled>
      Loading
    </Button>
  );
  if (isPending) return loading;
  if (data?.user) {
    return (
      <Suspense fallback={loading}>
        <AccountMenu user={data.user} />
      </Suspense>
    );
  }
  if (!data || !(data.signIn.google || data.signIn.local)) return null;
  const googleAddress = location.pathname === '/' ? '/auth/google' : `/auth/google?next=${location.pathname}`;
  return (
    <>
      <Button
        variant="secondary"
        size="sm"
        onClick={() => (data.signIn.local ? setAsking(true) : location.assign(googleAddress))}
      >
        <LogIn /> {data.signIn.local ? 'Sign in' : 'Sign in with Google'}
      </Button>
      <Suspense>
        {isAsking && (
          <SignInDialog
            googleAddress={data.signIn.google ? googleAddress : undefined}
            onClose={() => setAsking(false)}
          />
        )}
      </Suspense>
    </>
  );
}
