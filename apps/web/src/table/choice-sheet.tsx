import { ChevronDown } from 'lucide-react';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import { IconButton } from '../ui/icon-button.tsx';

interface ChoiceSheetProps {
  title: string;
  /** What the player needs to know from the table that this covers. */
  context: ReactNode;
  /** What the present choice means. */
  meaning: string;
  buttons: ReactNode;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that rests above the hand and leaves it in use, so it is not modal. */
export function ChoiceSheet({ title, context, meaning, buttons, onConfirm, onClose, children }: ChoiceSheetProps) {
  const form = useRef<HTMLFormElement>(null);
  const titleId = useId();
  useEffect(() => {
    (form.current?.querySelector<HTMLElement>(':checked') ?? form.current?.querySelector('input'))?.focus();
  }, []);
  return (
    <div
      role="dialog"
      aria-labelledby={titleId}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      className="sheet paper"
    >
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          onConfirm();
        }}
      >
        <div className="sheet-head">
          <h2 id={titleId}>{title}</h2>
          <p>{context}</p>
        </div>
        <div className="sheet-choices">{children}</div>
        <p aria-live="polite" className="sheet-meaning">
          {meaning}
        </p>
        <div className="sheet-buttons *:text-[length:max(1rem,1.1em)]">{buttons}</div>
      </form>
      <IconButton label="Look at the table" onClick={onClose} className="absolute! top-0 right-0">
        <ChevronDown />
      </IconButton>
    </div>
  );
}

/** One key of a sheet: a radio button, so that arrow keys choose and Enter confirms. */
export function Choice({ children, className, ...input }: ComponentProps<'input'>) {
  return (
    <label className={className ? `choice ${className}` : 'choice'}>
      <input type="radio" {...input} />
      {children}
    </label>
  );
}
