import type { ComponentProps } from 'react';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmDialogProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'busy'> {
  open: boolean;
  title: string;
  description: string;
  /** The words on the two buttons. */
  no: string;
  yes: string;
  onNo: () => void;
  onYes: () => void;
}

export function ConfirmDialog({ no, yes, onNo, onYes, variant, busy, ...dialog }: ConfirmDialogProps) {
  return (
    <Dialog
      {...dialog}
      onClose={onNo}
      size="sm"
      footer={
        <>
          <Button variant="secondary" onClick={onNo}>
            {no}
          </Button>
          <Button variant={variant} busy={busy} onClick={onYes}>
            {yes}
          </Button>
        </>
      }
    />
  );
}
