import { CLUB_LIMITS, clip } from '@42/protocol';
import { TextField } from '../../ui/text-field.tsx';

export function ContactField({ value, onChange }: { value: string; onChange: (contact: string) => void }) {
  return (
    <TextField
      label="Phone or e-mail"
      hint="Only the organisers see it, and members who have a league match to play against this one."
      autoComplete="off"
      value={value}
      onChange={({ target }) => onChange(clip(target.value, CLUB_LIMITS.contact))}
    />
  );
}
