import { type ReactNode, useId } from 'react';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { FormError } from '../../ui/form-error.tsx';

interface FormDialogProps {
  title: string;
  /** The word on the button that sends it. */
  send: string;
  canSend?: boolean;
  sending: { readonly isPending: boolean; readonly fault: string | null };
  onSend: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** What was typed stays in it if the server says no, with the reason in sight. */
export function FormDialog({ title, send, canSend = true, sending, onSend, onClose, children }: FormDialogProps) {
  const id = useId();
  const button = (
    <Button type="submit" form={id} busy={sending.isPending} disabled={!canSend}>
      {send}
    </Button>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={button}>
      <form
        id={id}
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          onSend();
        }}
      >
        {children}
        {sending.fault && (
          <div key={sending.fault} ref={bringIntoSight} className="wrap-anywhere">
            <FormError>{sending.fault}</FormError>
          </div>
        )}
      </form>
    </Dialog>
  );
}

const bringIntoSight = (element: HTMLElement | null) => void element?.scrollIntoView({ block: 'nearest' });
