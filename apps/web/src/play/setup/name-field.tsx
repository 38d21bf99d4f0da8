import { clip, LIMITS } from '@42/protocol';
import { TextField } from '../../ui/text-field.tsx';

interface NameFieldProps {
  name: string;
  onChange: (name: string) => void;
  optional?: boolean;
}

export function NameField({ name, onChange, optional }: NameFieldProps) {
  return (
    <TextField
      label={optional ? 'Your name (optional)' : 'Your name'}
      placeholder={optional ? 'Player' : undefined}
      autoComplete="nickname"
      value={name}
      onChange={(event) => onChange(clip(event.target.value.trimStart(), LIMITS.name))}
    />
  );
}
