import clsx from 'clsx';
import { type ComponentProps, useId } from 'react';

export function Select({ className, ...rest }: ComponentProps<'select'>) {
  return (
    <select
      className={clsx('min-h-11 truncate rounded-xl border border-edge bg-raised px-1 font-display', className)}
      {...rest}
    />
  );
}

interface SelectFieldProps<Value> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function SelectField<Value extends string>({ label, options, value, onChange }: SelectFieldProps<Value>) {
  const id = useId();
  return (
    <div className="grid min-w-0 basis-20 grid-cols-1">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      <Select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </Select>
    </div>
  );
}
