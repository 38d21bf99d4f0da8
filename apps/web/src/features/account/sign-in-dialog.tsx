import { clip, LIMITS } from '@42/protocol';
import { type FormEvent, useState } from 'react';
import { messageOf, trpc } from '../../app/trpc.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';

const WAYS = [
  { value: 'signIn', label: 'I have an account' },
  { value: 'register', label: 'I am new' },
] as const;

export default function SignInDialog({ googleAddress, onClose }: { googleAddress?: string; onClose: () => void }) {
  const [way, setWay] = useState<'signIn' | 'register'>('signIn');
  const [username, setUsername] = useState('');
  const [password, setPassword] = useState('');
  const utils = trpc.useUtils();
  const options = { onSuccess: () => utils.invalidate().then(onClose) };
  const attempt = {
    signIn: trpc.account.signIn.useMutation(options),
    register: trpc.account.register.useMutation(options),
  }[way];
  const isNew = way === 'register';

  function submit(event: FormEvent) {
    event.preventDefault();
    attempt.mutate({ username, password });
  }

  return (
    <Dialog
      title="Sign In"
      description="An account keeps your statistics, coins and themes."
      size="sm"
      onClose={onClose}
    >
      <form className="grid gap-3" onSubmit={submit}>
        {googleAddress && (
          <a href={googleAddress} className={buttonClass({ variant: 'secondary' })}>
            Sign in with Google
          </a>
        )}
        <Segmented label="Account" hideLabel options={WAYS} value={way} onChange={setWay} />
        <TextField
          label="Username"
          required
          data-autofocus
          autoComplete="username"
          autoCapitalize="none"
          value={username}
          onChange={(event) => setUsername(clip(event.target.value.trimStart(), LIMITS.name))}
        />
        <TextField
          label="Password"
          type="password"
          required
          autoComplete={isNew ? 'new-password' : 'current-password'}
          hint={
            isNew && `At least ${LIMITS.shortestPassword} characters. It cannot be reset, so keep it somewhere safe.`
          }
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        {attempt.error && (
          <p role="alert" className="font-semibold text-danger">
            {messageOf(attempt.error)}
          </p>
        )}
        <Button type="submit" busy={attempt.isPending}>
          {isNew ? 'Create Account' : 'Sign In'}
        </Button>
      </form>
    </Dialog>
  );
}
