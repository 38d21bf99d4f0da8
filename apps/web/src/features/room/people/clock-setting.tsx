import type { RoomView } from '@42/room';
import type { Ask } from '../../../play/match/commands.ts';
import { Segmented } from '../../../ui/segmented.tsx';

const OFF = 0;

const OPTIONS = [OFF, 15, 30, 60].map((value) => ({ value, label: value === OFF ? 'Off' : `${value} s` }));

export function ClockSetting({ room, ask }: { room: RoomView; ask: Ask }) {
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
        When it runs out, a bot makes that move.{room.hostId && !isHost && ' The host sets it.'}
      </p>
    </div>
  );
}
