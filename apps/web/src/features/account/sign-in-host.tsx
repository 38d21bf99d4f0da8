import { createContext, lazy, type ReactNode, Suspense, use, useEffect, useState } from 'react';
import { toast } from '../../ui/toast.ts';
import { useMe } from './use-me.ts';

const SignInDialog = lazy(() => import('./sign-in-dialog.tsx'));

/** What the server says in `?sign-in=` when it sends the browser back. */
const FAILURES = new Map([
  ['refused', 'Sign-in was cancelled. You can play without it.'],
  ['expired', 'That sign-in was not started here, or took too long. Please try again.'],
  ['failed', 'The sign-in service did not confirm who you are. Please try again.'],
  ['too-fast', 'There have been too many sign-ins from this network. Please try again in 10 minutes.'],
  ['off', 'This server has no sign-in.'],
]);

const newsInAddress = () => new URLSearchParams(location.search).get('sign-in') ?? '';

const providerAddress = () => (location.pathname === '/' ? '/auth/google' : `/auth/google?next=${location.pathname}`);

const OpenDialog = createContext(() => {});

/** The way to sign in, if there is one and nobody has. */
export function useSignIn(): { label: string; start: () => void } | undefined {
  const [{ data }, openDialog] = [useMe(), use(OpenDialog)];
  if (!data || data.user) return undefined;
  const { local, provider } = data.signIn;
  if (local) return { label: 'Sign in', start: openDialog };
  return provider ? { label: `Sign in with ${provider}`, start: () => location.assign(providerAddress()) } : undefined;
}

/** Holds the dialog above every screen, because signing in changes the screen that it was opened from. */
export function SignInHost({ children }: { children: ReactNode }) {
  const [isOpen, setOpen] = useState(() => newsInAddress() === 'local');
  const provider = useMe().data?.signIn.provider;

  useEffect(() => {
    const description = FAILURES.get(newsInAddress());
    if (description) toast({ title: 'Not Signed In', description, variant: 'destructive' });
    if (newsInAddress()) history.replaceState(null, '', location.pathname);
  }, []);

  return (
    <OpenDialog value={() => setOpen(true)}>
      {children}
      <Suspense>
        {isOpen && (
          <SignInDialog
            provider={provider ? { name: provider, address: providerAddress() } : undefined}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </OpenDialog>
  );
}
