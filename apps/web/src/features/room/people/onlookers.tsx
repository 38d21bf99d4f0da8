import type { PlayerView, RoomView } from '@42/room';
import { X } from 'lucide-react';
import type { Ask } from '../../../play/match/commands.ts';
import { IconButton } from '../../../ui/icon-button.tsx';
import { labelsOf } from './labels.ts';

export const onlookersIn = ({ players }: RoomView) => players.filter(({ seat }) => !seat);

export function RemoveOnlooker({ room, ask, player }: { room: RoomView; ask: Ask; player: PlayerView }) {
  if (room.you?.id !== room.hostId || player.id === room.hostId) return null;
  return (
    <IconButton
      word="Remove"
      label={`Remove ${player.name}`}
      onClick={() => ask({ type: 'remove', playerId: player.id })}
    >
      <X />
    </IconButton>
  );
}

export function Onlookers({ room, ask }: { room: RoomView; ask: Ask }) {
  return (
    <ul aria-label="Watching">
      {onlookersIn(room).map((player) => (
        <li key={player.id} className="flex min-h-8 items-center gap-2">
          <bdi className="truncate font-semibold">{player.name}</bdi>
          <span className="mr-auto text-muted text-sm">{labelsOf(player, room).join(' · ')}</span>
          <RemoveOnlooker {...{ room, ask, player }} />
        </li>
      ))}
    </ul>
  );
}
