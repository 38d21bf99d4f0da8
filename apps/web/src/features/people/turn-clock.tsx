import type { RoomView } from '@42/room';
import { Segmented } from '../../ui/segmented.tsx';
import type { Ask } from '../game/commands.ts';

const OFF = 0;

const OPTIONS = [OFF, 15, 30, 60].map((value) => ({ value, label: value === OFF ? 'Off' : `${value} s` }));

export function TurnClock({ room, ask }: { room: RoomView; ask: Ask }) {
  const isHost = room.you?.id === room.hostId;
  return (
    <div>
      <Segmented
        label="Turn clock"
        options={OPTIONS}
        value={room.policy.turnSeconds ?? OFF}
        disabled={!isHost}
        onChange={(seconds) => ask({ type: 'set-clock', turnSeconds: seconds || null })}
      />
      <p className="mt-1 text-muted text-sm">
        When it runs out, a bot makes that move.{!isHost && ' The host sets it.'}
      </p>
    </div>
  );
}
