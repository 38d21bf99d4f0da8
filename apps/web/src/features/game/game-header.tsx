import { LogOut, Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import type { Ask } from './commands.ts';
import { PHASE_NAMES } from './phase-names.ts';
import { isInPlay, otherPeople, type StartedRoom } from './seating.ts';

interface GameHeaderProps {
  room: StartedRoom;
  ask: Ask;
  onLeave: () => void;
  actions: ReactNode;
  notice: ReactNode;
}

/** The bid, the trump, the marks and whose turn it is are on the table, just below this. */
export function GameHeader({ room, ask, onLeave, actions, notice }: GameHeaderProps) {
  const [dialog, setDialog] = useState<'settings' | 'leave'>();
  const close = () => setDialog(undefined);
  const { you, hostId, phase, settings } = room;
  const atTable = room.players.filter(({ seat, isBot, presence }) => seat && (isBot || presence === 'present')).length;
  const fate = otherPeople(room).length > 0 ? 'A bot takes your seat' : 'The match ends';

  return (
    <header>
      <div className="game-title">
        <h1 className="truncate font-display text-lg leading-tight sm:text-2xl short:text-lg">
          Texas 42{' '}
          <small className="font-sans text-muted text-xs max-[359px]:sr-only">v{import.meta.env.VITE_VERSION}</small>
        </h1>
        <p className="truncate text-muted text-xs sm:text-base short:text-xs">
          <span className="sr-only">Room </span>
          <b>{room.code}</b> · {atTable}/4<span className="sr-only"> players</span> · {PHASE_NAMES[phase]}
        </p>
      </div>
      <div className="game-buttons">
        {actions}
        <IconButton label="Settings" onClick={() => setDialog('settings')}>
          <Settings />
        </IconButton>
        <IconButton label="Leave" onClick={you?.seat && isInPlay(room) ? () => setDialog('leave') : onLeave}>
          <LogOut />
        </IconButton>
      </div>
      <div role="status" className="game-notice">
        {notice || (!you?.seat && isInPlay(room) && 'You are watching this table.')}
      </div>
      {dialog === 'settings' && (
        <SettingsDialog
          onClose={close}
          table={{
            speed: settings.speed,
            onSpeed: you?.id === hostId ? (speed) => ask({ type: 'set-speed', speed }) : undefined,
          }}
        />
      )}
      <ConfirmDialog
        open={dialog === 'leave'}
        title="Leave this match?"
        description={`${fate}${you?.losesByLeaving ? ', and it counts as a loss' : ''}.`}
        no="Stay"
        yes="Leave Match"
        variant="danger"
        onNo={close}
        onYes={onLeave}
      />
    </header>
  );
}
