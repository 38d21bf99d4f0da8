import { SEATS } from '@42/engine';
import { isRated, type RoomView } from '@42/room';
import { LogOut } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Invite, InviteButton } from '../../play/invite.tsx';
import { useLargePrintAction } from '../../play/large-print-action.ts';
import { LobbyLink } from '../../play/lobby-link.tsx';
import type { Ask } from '../../play/match/commands.ts';
import { otherPeople } from '../../play/match/seating.ts';
import { TableRules } from '../../play/match/table-rules.tsx';
import { Tally } from '../../play/match/tally.tsx';
import { useMusic } from '../../play/sound/sound.ts';
import { ActionBar, type BarAction } from '../../ui/action-bar.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useNewScreen } from '../../ui/use-new-screen.ts';
import { ChangeRules } from './change-rules.tsx';
import { Knocker } from './knocker.tsx';
import { AskToHost } from './people/ask-to-host.tsx';
import { JoinCall, PinCall } from './people/call-link.tsx';
import Company from './people/company.tsx';
import { Onlookers, onlookersIn } from './people/onlookers.tsx';
import { OpenToOthers } from './people/open-to-others.tsx';
import { TableChoices } from './people/table-choices.tsx';
import { Yourself } from './people/yourself.tsx';
import { SeatCard } from './seat-card.tsx';
import { StartControls } from './start-controls.tsx';
import TakeTurns from './take-turns.tsx';

interface WaitingRoomProps {
  room: RoomView;
  ask: Ask;
  onLeave: () => void;
  onResult: () => void;
  chat: BarAction;
  notice: ReactNode;
}

/** Before the first match, and between the later ones. */
export default function WaitingRoom({ room, ask, onLeave, onResult, chat, notice }: WaitingRoomProps) {
  const { you, tally, settings } = room;
  const seated = room.players.filter(({ seat }) => seat).length;
  // Until somebody else has come, the next step is to invite them.
  const shouldInvite = otherPeople(room).length === 0 && seated < SEATS.length;
  const [isLeaving, setLeaving] = useState(false);
  useMusic('lobby-music');
  useNewScreen(room.code);

  const title = (
    <h1 className="font-display text-lg leading-tight sm:text-3xl">
      {room.matchNumber > 0 ? 'Between Matches' : 'Waiting for Players'} <span className="text-muted">{seated}/4</span>
    </h1>
  );
  const actions = [chat, useLargePrintAction(), { icon: LogOut, word: 'Leave', onPress: () => setLeaving(true) }];
  const seeResult = room.game && (
    <Button variant="secondary" size="sm" onClick={onResult}>
      Last Result
    </Button>
  );
  return (
    <div className="mx-auto grid w-full max-w-4xl grid-cols-1 gap-2 px-3 pt-1 pb-8 [--buttons:2] min-[22.5rem]:[--buttons:3]">
      <ActionBar title={title} actions={actions} />
      <div className="sticky top-notch z-10 empty:hidden">{notice}</div>
      <main className="grid grid-cols-1 items-start gap-4 md:grid-cols-2">
        <div className="grid grid-cols-1 gap-3">
          <section
            aria-label="Seats"
            className="felt grid grid-cols-2 gap-2 rounded-3xl border-4 border-rail p-2 shadow-card"
          >
            <h2 className="rounded-full bg-team-blue text-center font-display">Blue partners</h2>
            <h2 className="rounded-full bg-team-red text-center font-display">Red partners</h2>
            {SEATS.map((seat) => (
              <SeatCard key={seat} {...{ room, seat, ask }} />
            ))}
          </section>
          <TakeTurns {...{ room, ask }} />
          {seated < SEATS.length && (
            <InviteButton
              code={room.code}
              variant={shouldInvite ? 'primary' : 'secondary'}
              size={shouldInvite ? 'lg' : 'md'}
            />
          )}
          <StartControls {...{ room, ask }} variant={shouldInvite ? 'secondary' : 'primary'} />
          <AskToHost {...{ room, ask }} />
          <JoinCall room={room} />
          {onlookersIn(room).length > 0 && (
            <Panel title="Watching">
              <Onlookers {...{ room, ask }} />
              <Knocker room={room} />
            </Panel>
          )}
          {tally.length > 0 && (
            <Panel title="Tally" action={seeResult}>
              <Tally tally={tally} />
            </Panel>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <Panel title="Invite">
            <Invite code={room.code} />
            <OpenToOthers {...{ room, ask }} />
          </Panel>
          <Panel title="People" className="grid grid-cols-1 gap-3 *:mb-0">
            <Yourself {...{ room, ask }} />
            <PinCall {...{ room, ask }} />
            <Company room={room} />
          </Panel>
          <Panel title="Table Rules" action={you?.canHost && <ChangeRules {...{ settings, ask }} />}>
            <div className="grid grid-cols-1 gap-3">
              <p className="font-semibold">
                {isRated(settings) ? 'Matches here are rated.' : 'Matches here are unrated, since hints are allowed.'}
              </p>
              <TableRules settings={settings} />
              <TableChoices {...{ room, ask }} />
            </div>
          </Panel>
          <LobbyLink variant="ghost" />
        </div>
      </main>
      <ConfirmDialog
        open={isLeaving}
        title="Leave this table?"
        description={`You give up your place${you?.canHost ? ', and stop being the host' : ''}. To keep it, just close this page.`}
        no="Stay"
        yes="Leave Table"
        variant="danger"
        onNo={() => setLeaving(false)}
        onYes={onLeave}
      />
    </div>
  );
}
