import type { RoomView } from '@42/room';
import { MessageCircle } from 'lucide-react';
import { useState } from 'react';
import type { Ask } from '../../../play/match/commands.ts';
import { isYourTurn } from '../../../play/match/seating.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { JoinCall } from '../people/call-link.tsx';
import { useMet } from '../people/use-met.ts';
import type { KeptPlace } from './chat-place.ts';
import { Composer } from './composer.tsx';
import { Messages } from './messages.tsx';
import { SidePanel, useHasRoomBeside } from './side-panel.tsx';

/** What is waiting for the player at the table, which the open chat hides. */
function waitingAtTable(room: RoomView): string | undefined {
  if (isYourTurn(room)) return 'Your Turn';
  if (room.knocks.length > 0) return 'Someone is at the door';
  if (room.you?.seatAskedBy) return 'Someone asks for a seat';
  if (room.takeBack) return 'A take-back is asked for';
  return room.you?.seat && ['set', 'hand_complete'].includes(room.phase) ? 'The hand is over' : undefined;
}

/** The chat's action, with its unread count, and its panel, which stays open whatever screen the room shows. */
export function useChat(room: RoomView, ask: Ask, [place, change]: KeptPlace) {
  const newest = room.chat.at(-1)?.number ?? 0;
  const waiting = waitingAtTable(room);
  const [isOpen, setOpen] = useState(false);
  const isBeside = useHasRoomBeside();
  const close = () => setOpen(false);
  if (isOpen && place.readUpTo !== newest) change({ readUpTo: newest });

  const silenced = [
    ...(place.muted ?? []),
    ...useMet(room).flatMap(({ playerId, blockId }) => (blockId ? playerId : [])),
  ];
  const chat = room.chat.filter(({ playerId }) => !silenced.includes(playerId));
  const unread = chat.filter(
    ({ id, number, playerId }) => id && number > place.readUpTo && playerId !== room.you?.id,
  ).length;
  const footer = waiting && (
    <Button aria-live="assertive" onClick={close}>
      {waiting}: Back to the Table
    </Button>
  );
  const content = (
    <>
      {room.terms.callLink && (
        <div className="mb-2 grid">
          <JoinCall room={room} />
        </div>
      )}
      <Messages chat={chat} ownId={room.you?.id} />
      <Composer {...{ room, ask, place }} onChange={change} />
    </>
  );
  return {
    action: {
      icon: MessageCircle,
      word: 'Chat',
      label: unread > 0 ? `Chat, ${unread} unread` : 'Chat',
      count: unread,
      onPress: () => setOpen(!(isOpen && isBeside)),
    },
    panel: isBeside ? (
      isOpen && (
        <SidePanel hasDraft={!!place.draft} onClose={close}>
          {content}
        </SidePanel>
      )
    ) : (
      <Dialog open={isOpen} onClose={close} title="Chat" footer={footer}>
        {content}
      </Dialog>
    ),
  };
}
