import { CLUB_LIMITS, clip } from '@42/protocol';
import { TextField } from '../../ui/text-field.tsx';

export function ContactField({ value, onChange }: { value: string; onChange: (contact: string) => void }) {
  return (
    <TextField
      label="Phone or e-mail"
      hint="The organisers see it, and in a league so do a player's partner and opponents."
      autoComplete="off"
      value={value}
      onChange={({ target }) => onChange(clip(target.value, CLUB_LIMITS.contact))}
    />
  );
}
