import { LogIn } from 'lucide-react';
import { Button } from '../../ui/button.tsx';
import { useSignIn } from './sign-in-host.tsx';

/** It shows only to someone who can sign in, beside the reason to, if one is given. */
export function SignInButton({ reason }: { reason?: string }) {
  const signIn = useSignIn();
  if (!signIn) return null;
  const button = (
    <Button variant="secondary" size="sm" className="shrink-0" onClick={signIn.start}>
      <LogIn /> {signIn.label}
    </Button>
  );
  if (!reason) return button;
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-1 text-left">
      <p className="grow basis-32 text-base text-muted leading-snug">{reason}</p>
      {button}
    </div>
  );
}
