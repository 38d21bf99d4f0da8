import clsx from 'clsx';
import { Check } from 'lucide-react';
import { type ReactNode, useId } from 'react';

interface CheckboxProps {
  label: ReactNode;
  hint?: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  className?: string;
}

export function Checkbox({ label, hint, checked, onChange, disabled, className }: CheckboxProps) {
  const id = useId();
  return (
    <label className={clsx('flex min-h-11 items-center gap-3', disabled ? 'opacity-60' : 'cursor-pointer', className)}>
      <span className="grid shrink-0 place-items-center *:[grid-area:1/1]">
        <input
          type="checkbox"
          checked={checked}
          disabled={disabled}
          onChange={(event) => onChange(event.target.checked)}
          aria-labelledby={id}
          aria-describedby={hint ? `${id}-hint` : undefined}
          className="size-7 cursor-[inherit] appearance-none rounded-lg border-2 border-edge bg-field transition checked:bg-accent"
        />
        {checked && <Check strokeWidth={3.5} className="pointer-events-none size-5 text-on-accent" />}
      </span>
      <span className="leading-snug">
        <span id={id} className="block font-semibold">
          {label}
        </span>
        {hint && (
          <span id={`${id}-hint`} className="block text-muted text-sm">
            {hint}
          </span>
        )}
      </span>
    </label>
  );
}
