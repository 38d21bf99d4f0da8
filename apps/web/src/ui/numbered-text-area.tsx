import { type ComponentProps, useEffect, useRef } from 'react';
import { Field, type Labelling } from './text-field.tsx';

/** Each numbered line is an element, so a huge text is numbered only this far. */
const MOST_NUMBERS = 1000;

type AreaProps = ComponentProps<'textarea'> & { value: string };

interface NumberedProps extends Labelling, AreaProps {
  /** The line to mark and to scroll to, counted from 1. */
  badLine?: number;
}

/**
 * A text area with a number beside each line. An unseen copy of the text lies under it and wraps as it does, which
 * keeps each number level with its line and makes the area grow with its text.
 */
export function NumberedTextArea({ badLine, ...props }: NumberedProps) {
  const frame = useRef<HTMLDivElement>(null);
  const lines = props.value.split('\n');
  useEffect(() => {
    if (badLine) frame.current?.querySelector('[data-bad]')?.scrollIntoView({ block: 'nearest' });
  }, [badLine]);

  return (
    <Field<AreaProps>
      props={props}
      control={({ className, ...area }) => (
        <div ref={frame} className={`numbered ${className}`} data-invalid={area['aria-invalid'] || undefined}>
          <div>
            <div aria-hidden="true">
              {lines.slice(0, MOST_NUMBERS).map((line, index) => (
                <p key={index} data-number={index + 1} data-bad={index + 1 === badLine || undefined}>
                  <span>{line}</span>
                </p>
              ))}
              {lines.length > MOST_NUMBERS && <span>{lines.slice(MOST_NUMBERS).join('\n')} </span>}
            </div>
            <textarea {...area} />
          </div>
        </div>
      )}
    />
  );
}
