import { roomKey } from '@42/protocol';
import type { RoomView } from '@42/room';
import { MessageCircle } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { Ask } from '../../../play/match/commands.ts';
import { isYourTurn } from '../../../play/match/seating.ts';
import { type ChatPlace, storeChat, storedChat } from '../../../play/storage/stored-chat.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Composer } from './composer.tsx';
import { Messages } from './messages.tsx';

/** What the player is missing at the table, which the chat hides. */
function callOf(room: RoomView): string | undefined {
  if (isYourTurn(room)) return 'Your Turn';
  if (room.knocks.length > 0) return 'Someone is at the door';
  if (room.takeBack) return 'A take-back is asked for';
  return room.you?.seat && ['set', 'hand_complete'].includes(room.phase) ? 'The hand is over' : undefined;
}

/** The chat's action, with its unread count, and its dialog, which stays open whatever screen lies beneath. */
export function useChat(room: RoomView, ask: Ask) {
  const [key, newest, call] = [roomKey(room), room.chat.at(-1)?.number ?? 0, callOf(room)];
  const [isOpen, setOpen] = useState(false);
  const [place, setPlace] = useState(() => storedChat(key));
  const change = (changes: Partial<ChatPlace>) => setPlace((before) => ({ ...before, ...changes }));
  const close = () => setOpen(false);
  if (isOpen && place.readUpTo !== newest) change({ readUpTo: newest });
  useEffect(() => storeChat(key, place), [key, place]);

  const unread = room.chat.filter(
    ({ id, number, playerId }) => id && number > place.readUpTo && playerId !== room.you?.id,
  ).length;
  const footer = call && (
    <Button aria-live="assertive" onClick={close}>
      {call}: Back to the Table
    </Button>
  );
  return {
    action: {
      icon: MessageCircle,
      word: 'Chat',
      label: unread > 0 ? `Chat, ${unread} unread` : 'Chat',
      count: unread,
      onPress: () => setOpen(true),
    },
    dialog: (
      <Dialog open={isOpen} onClose={close} title="Chat" footer={footer}>
        <Messages chat={room.chat} />
        <Composer {...{ room, ask, place }} onChange={change} />
      </Dialog>
    ),
  };
}
