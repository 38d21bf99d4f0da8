import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from '../ui/button.tsx';
import { showMoreSign } from '../ui/more-sign.ts';
import { guardAgainstSlip } from '../ui/slip-guard.ts';

interface ChoiceSheetProps {
  title: string;
  /** What the player needs to know from the seats, which this sheet may cover. */
  context: ReactNode;
  /** What the present choice means. */
  meaning: string;
  buttons: ReactNode;
  clock: ReactNode;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that rests above the hand and leaves it in use, so it is not modal. */
export function ChoiceSheet(props: ChoiceSheetProps) {
  const { title, context, meaning, buttons, clock, onConfirm, onClose, children } = props;
  const form = useRef<HTMLFormElement>(null);
  const titleId = useId();
  useEffect(() => {
    (form.current?.querySelector<HTMLElement>(':checked') ?? form.current?.querySelector('input'))?.focus();
    guardAgainstSlip();
    return guardAgainstSlip;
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
          {clock}
        </div>
        <div ref={showMoreSign} className="sheet-choices">
          {children}
          <p aria-live="polite" className="sheet-meaning">
            {meaning}
          </p>
        </div>
        <div className="sheet-buttons">
          <Button variant="ghost" size="sm" onClick={onClose}>
            Back
          </Button>
          {buttons}
        </div>
      </form>
    </div>
  );
}

/** One choice on a sheet. It is a radio button, so that arrow keys choose and Enter confirms. */
export function Choice({ children, className, ...input }: ComponentProps<'input'>) {
  return (
    <label className={clsx('choice', className)}>
      <input type="radio" {...input} />
      {children}
    </label>
  );
}
