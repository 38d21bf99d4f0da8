import { PATIENCE } from '@42/room';
import { Smartphone } from 'lucide-react';
import { ReachNote } from '../../../play/links/reach-note.tsx';
import { useRoomLink } from '../../../play/links/use-link.ts';
import { tellFailure, trpc } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { QrCode } from '../../../ui/qr-code.tsx';

/** Makes a seat key. It goes after the # of the link, which is sent to no server and no link preview. */
export function ChangeDevice({ code }: { code: string }) {
  const seatKey = trpc.room.cutKey.useMutation({ onError: tellFailure() });
  const link = `${useRoomLink(code)}#key=${seatKey.data?.key}`;
  return (
    <>
      <Button variant="secondary" size="sm" busy={seatKey.isPending} onClick={() => seatKey.mutate({ code })}>
        <Smartphone /> Change Device
      </Button>
      <Dialog
        open={seatKey.isSuccess}
        onClose={seatKey.reset}
        size="sm"
        title="Change Device"
        description={`Scan this, or open the link, on your other phone or browser. It shows your dominoes, so keep it to yourself. It works once, within ${PATIENCE.door / 60_000} minutes.`}
        footer={
          <CopyButton text={link} done="The link to your seat is copied">
            Copy Seat Link
          </CopyButton>
        }
      >
        <QrCode value={link} size={168} title="QR code of your seat" />
        <p data-seat-link className="wrap-anywhere mt-2 select-all text-center text-muted text-sm">
          {link}
        </p>
        <ReachNote link={link} className="mt-2" />
      </Dialog>
    </>
  );
}
