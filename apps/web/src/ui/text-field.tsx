import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { Unbroken } from './unbroken.tsx';

export interface Labelling {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: ReactNode;
  /** For the box itself; `className` is for the whole field. */
  inputClassName?: string;
}

type ControlProps = Pick<ComponentProps<'input'>, 'id' | 'className' | 'aria-invalid' | 'aria-describedby'>;

/** A label, a control and the note under it. */
export function Field<Rest>({
  props: { label, hideLabel, hint, error, className, inputClassName, ...rest },
  control,
}: {
  props: Labelling & { className?: string } & Rest;
  control: (props: ControlProps & Rest) => ReactNode;
}) {
  const id = useId();
  const note = error || hint;
  return (
    <div className={className}>
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'mb-1 block font-semibold'}>
        {label}
      </label>
      {control({
        id,
        'aria-invalid': Boolean(error),
        'aria-describedby': note ? `${id}-note` : undefined,
        className: clsx(
          'block min-h-12 w-full rounded-xl border border-edge bg-field px-3 py-2 text-ink text-lg shadow-[inset_0_1px_3px_#0002]',
          'placeholder:text-muted/80 disabled:opacity-60 aria-invalid:border-danger',
          inputClassName,
        ),
        ...(rest as Rest),
      })}
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={clsx('mt-1 text-sm', error ? 'font-semibold text-danger' : 'text-muted')}
        >
          <Unbroken>{note}</Unbroken>
        </p>
      )}
    </div>
  );
}

export function TextField(props: Labelling & ComponentProps<'input'>) {
  return <Field<ComponentProps<'input'>> props={props} control={(input) => <input {...input} />} />;
}

export function TextArea(props: Labelling & ComponentProps<'textarea'>) {
  return <Field<ComponentProps<'textarea'>> props={props} control={(area) => <textarea {...area} />} />;
}
