import { roomCodeIn } from '@42/protocol';
import { type FormEvent, useState } from 'react';
import { useLocation } from 'wouter';
import { Button } from '../ui/button.tsx';
import { TextField } from '../ui/text-field.tsx';

/** A form that opens a club or a tournament, from its code or from a pasted link. */
export function OpenByCode({ basePath }: { basePath: '/clubs' | '/tournaments' }) {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const code = roomCodeIn(typed);

  function open(event: FormEvent) {
    event.preventDefault();
    navigate(`${basePath}/${encodeURIComponent(code)}`);
  }

  return (
    <form className="flex items-end gap-2" onSubmit={open}>
      <TextField
        label="Its code"
        className="min-w-0 grow"
        autoCapitalize="characters"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={!code}>
        Open
      </Button>
    </form>
  );
}
