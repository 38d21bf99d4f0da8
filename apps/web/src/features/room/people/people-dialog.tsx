import type { RoomView } from '@42/room';
import { Invite, InviteButton } from '../../../play/invite.tsx';
import type { Ask } from '../../../play/match/commands.ts';
import { showsMatchInPlay } from '../../../play/match/seating.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Knocker } from '../knocker.tsx';
import { AskToHost } from './ask-to-host.tsx';
import { JoinCall, PinCall } from './call-link.tsx';
import { Everyone } from './everyone.tsx';
import { OpenToOthers } from './open-to-others.tsx';
import { SeatsOnOffer } from './seats-on-offer.tsx';
import { TableChoices } from './table-choices.tsx';
import { Yourself } from './yourself.tsx';

/** The people and their controls during a match. Between matches the waiting room shows them. */
export default function PeopleDialog({ room, ask, onClose }: { room: RoomView; ask: Ask; onClose: () => void }) {
  const { you } = room;
  return (
    <Dialog title="People" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        {you && !you.seat && showsMatchInPlay(room) && (
          <SeatsOnOffer room={room} onChoose={(seat) => ask({ type: 'seat', playerId: you.id, seat }).then(onClose)} />
        )}
        <Knocker room={room} />
        <Yourself {...{ room, ask }} />
        <Everyone {...{ room, ask }} />
        <AskToHost {...{ room, ask }} />
        <JoinCall room={room} />
        <PinCall {...{ room, ask }} />
        {room.hostId && <TableChoices {...{ room, ask }} />}
        {room.terms.watching !== 'players' && (
          <section className="grid grid-cols-1 gap-2">
            <h3 className="font-display text-xl">Invite</h3>
            <InviteButton code={room.code} variant="secondary" />
            <Invite code={room.code} />
            <OpenToOthers {...{ room, ask }} />
          </section>
        )}
      </div>
    </Dialog>
  );
}
