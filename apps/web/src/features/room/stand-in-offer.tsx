import type { PlayerView } from '@42/room';
import { useState } from 'react';
import type { Ask } from '../../play/match/commands.ts';
import { tellFailure, trpc } from '../../play/server/trpc.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Notice } from '../../ui/notice.tsx';
import { toast } from '../../ui/toast.ts';

interface StandInOfferProps {
  code: string;
  awaited: PlayerView;
  hasClock: boolean;
  mayUseBot: boolean;
  ask: Ask;
}

/** Says whom the table is waiting for. A bot plays for them only after a question that names them. */
export function StandInOffer({ code, awaited: { id, name, presence }, hasClock, mayUseBot, ask }: StandInOfferProps) {
  const [isAsking, setAsking] = useState(false);
  const nudge = trpc.push.nudge.useMutation({
    onSuccess: () => toast({ description: `${name} has been nudged.` }),
    onError: tellFailure('Not Nudged'),
  });
  const offer = (
    <>
      <Button size="sm" variant="secondary" busy={nudge.isPending} onClick={() => nudge.mutate({ code })}>
        Nudge
      </Button>
      {mayUseBot && (
        <Button size="sm" variant="secondary" onClick={() => setAsking(true)}>
          Let a Bot Play
        </Button>
      )}
    </>
  );
  return (
    <>
      <Notice role="status" buttons={offer}>
        {presence === 'present' || hasClock
          ? `Still waiting for ${name}.`
          : `The table waits for ${name}. You can close this page and lose nothing.`}
      </Notice>
      <ConfirmDialog
        open={isAsking}
        title={`Let a bot play for ${name}?`}
        description={`It plays ${name}'s dominoes until ${name} is back, and the match may be won or lost meanwhile.`}
        no="Keep Waiting"
        yes="Let It Play"
        onNo={() => setAsking(false)}
        onYes={() => ask({ type: 'stand-in', playerId: id }).then(() => setAsking(false))}
      />
    </>
  );
}
