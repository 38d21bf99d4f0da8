import { useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { useClubChange } from './use-club.ts';

interface ConfirmButtonProps {
  /** The words on the button, and on the one that says yes. */
  children: string;
  question: string;
  consequence: string;
  call: () => Promise<unknown>;
  onDone?: () => void;
}

/** A button that says what a change to the club would do, and asks before it makes it. */
export function ConfirmButton({ children, question, consequence, call, onDone }: ConfirmButtonProps) {
  const [isAsking, setAsking] = useState(false);
  const change = useClubChange(call, {
    onDone() {
      setAsking(false);
      onDone?.();
    },
  });
  return (
    <>
      <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
        {children}
      </Button>
      <ConfirmDialog
        open={isAsking}
        title={question}
        description={consequence}
        no="Leave It"
        yes={children}
        variant="danger"
        busy={change.isPending}
        onNo={() => setAsking(false)}
        onYes={() => change.make()}
      />
    </>
  );
}
