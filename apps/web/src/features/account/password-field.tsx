import { LIMITS } from '@42/protocol';
import { TextField } from '../../ui/text-field.tsx';

interface PasswordFieldProps {
  label: string;
  /** Whether the password is being chosen. */
  isNew?: boolean;
  value: string;
  onChange: (password: string) => void;
}

export function PasswordField({ label, isNew, value, onChange }: PasswordFieldProps) {
  return (
    <TextField
      {...{ label, value }}
      type="password"
      required
      autoComplete={isNew ? 'new-password' : 'current-password'}
      hint={isNew && `At least ${LIMITS.shortestPassword} characters.`}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}
