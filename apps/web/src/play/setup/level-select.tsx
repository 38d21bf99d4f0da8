import type { Difficulty } from '@42/room';
import type { ComponentProps } from 'react';
import { Select } from '../../ui/select.tsx';
import { LEVEL_OPTIONS } from './levels.ts';

interface LevelSelectProps extends Omit<ComponentProps<'select'>, 'onChange'> {
  value: Difficulty;
  onChange: (level: Difficulty) => void;
}

export function LevelSelect({ onChange, ...rest }: LevelSelectProps) {
  return (
    <Select {...rest} onChange={({ target }) => onChange(target.value as Difficulty)}>
      {LEVEL_OPTIONS.map(({ value, label }) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </Select>
  );
}
