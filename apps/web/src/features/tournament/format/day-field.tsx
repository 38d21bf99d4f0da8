import { isDay } from '@42/tournament';
import { useState } from 'react';
import { TextField } from '../../../ui/text-field.tsx';

interface DayFieldProps {
  label: string;
  hint?: string;
  value: string | undefined;
  onChange: (day: string | undefined) => void;
}

/** It keeps a day that is half typed, and its form will not be sent until that is a real one. */
export function DayField({ label, hint, value, onChange }: DayFieldProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <TextField
      {...{ label, hint }}
      type="date"
      min="2000-01-01"
      max="2099-12-31"
      inputClassName="min-w-0 appearance-none"
      value={typed ?? value ?? ''}
      onChange={({ target }) => {
        const day = isDay(target.value) ? target.value : undefined;
        setTyped(day ? undefined : target.value);
        onChange(day);
      }}
    />
  );
}
