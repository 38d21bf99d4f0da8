import type { ChatView, RoomView } from '@42/room';
import { MessageCircle } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Dialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import type { Ask } from '../game/commands.ts';
import { Composer } from './composer.tsx';

const keyOf = ({ playerId, id }: ChatView) => `${playerId} ${id}`;

function Messages({ room }: { room: RoomView }) {
  const end = useRef<HTMLDivElement>(null);
  const last = room.chat.at(-1);
  useEffect(() => {
    if (last) end.current?.scrollIntoView({ block: 'nearest' });
  }, [last]);
  return (
    <div
      role="log"
      aria-label="Messages"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="h-[34dvh] overflow-y-auto rounded-xl bg-raised px-3 py-1"
    >
      {!last && <p className="py-1 text-muted">Nobody has said anything yet.</p>}
      {room.chat.map((message) => (
        <p key={keyOf(message)} className="wrap-anywhere overflow-clip py-1 leading-snug">
          <b>
            <bdi>{message.playerName}</bdi>
            {message.teamOnly && <span className="text-good"> (team only)</span>}:
          </b>{' '}
          <bdi>{message.text}</bdi>
        </p>
      ))}
      <div ref={end} />
    </div>
  );
}

/** The chat button with its unread count, and the conversation behind it. */
export function Chat({ room, ask }: { room: RoomView; ask: Ask }) {
  const newest = room.chat.at(-1)?.at ?? 0;
  const [isOpen, setOpen] = useState(false);
  const [readUpTo, setReadUpTo] = useState(newest);
  if (isOpen && readUpTo !== newest) setReadUpTo(newest);
  const unread = room.chat.filter(({ at, playerId }) => at > readUpTo && playerId !== room.you?.id).length;
  return (
    <>
      <IconButton label={unread > 0 ? `Chat, ${unread} unread` : 'Chat'} count={unread} onClick={() => setOpen(true)}>
        <MessageCircle />
      </IconButton>
      <Dialog open={isOpen} onClose={() => setOpen(false)} title="Chat">
        <Messages room={room} />
        {room.you && <Composer ask={ask} mayWhisper={room.settings.teamChat || !room.game?.turn} />}
      </Dialog>
    </>
  );
}
