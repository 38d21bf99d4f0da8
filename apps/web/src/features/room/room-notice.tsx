import type { RoomView } from '@42/room';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import type { Ask } from '../game/commands.ts';
import { isInPlay, isYourTurn, playerOf } from '../game/seating.ts';
import { useSecondsUntil } from '../game/use-seconds-until.ts';
import { openBotSeats } from '../people/bot-seats.tsx';

function Notice({ children, answers = {} }: { children: ReactNode; answers?: Record<string, () => void> }) {
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-2 gap-y-1 py-0.5 text-base leading-snug">
      <span className="wrap-anywhere flex-1 basis-28">{children}</span>
      {Object.entries(answers).map(([label, answer], index) => (
        <Button key={label} size="sm" variant={index === 0 ? 'primary' : 'secondary'} onClick={answer}>
          {label}
        </Button>
      ))}
    </div>
  );
}

function Countdown({ whose, endsAt }: { whose: string; endsAt: number }) {
  return (
    // A screen reader would read out every second.
    <span aria-live="off">
      {whose} clock: <b className="tabular-nums">{useSecondsUntil(endsAt)} s</b>
    </span>
  );
}

interface RoomNoticeProps {
  room: RoomView;
  ask: Ask;
  onChooseSeat: () => void;
}

/** The one thing about the room's people that most needs the viewer just now, if there is any. */
export function noticeFor({ room, ask, onChooseSeat }: RoomNoticeProps): ReactNode {
  const { you, game, turnEndsAt, knocks, policy } = room;
  const [knock] = knocks;
  if (!you) return null;
  if (knock) {
    const answer = (admit: boolean) => () => ask({ type: 'answer-knock', number: knock.number, admit });
    const name = playerOf(room, knock.playerId)?.name;
    return (
      <Notice key={knock.number} answers={{ 'Let In': answer(true), Refuse: answer(false) }}>
        {knock.playerId === you.id
          ? 'Is this you, asking for your seat from another device?'
          : `Someone at the door says they are ${name}.`}
      </Notice>
    );
  }
  if (!isInPlay(room)) return null;
  if (you.isIdle)
    return <Notice answers={{ 'I Am Back': () => ask({ type: 'come-back' }) }}>A bot is playing for you.</Notice>;
  if (playerOf(room, you.id)?.nextSeat) {
    const cancel = () => ask({ type: 'seat', playerId: you.id, seat: null });
    return <Notice answers={{ 'Never Mind': cancel }}>You sit down when this hand is over.</Notice>;
  }
  if (!you.seat) {
    return (
      openBotSeats(room).length > 0 && (
        <Notice answers={{ 'Take a Seat': onChooseSeat }}>You are watching this table.</Notice>
      )
    );
  }
  const mover = room.players.find(({ seat }) => seat && seat === game?.turn);
  if (room.isOverdue && mover && mover.id !== you.id && mover.presence !== 'covered') {
    const standIn = () => ask({ type: 'stand-in', playerId: mover.id });
    return <Notice answers={{ 'Let a Bot Play': standIn }}>Still waiting for {mover.name}.</Notice>;
  }
  if (!policy.turnSeconds) return null;
  const whose = isYourTurn(room) ? 'Your' : `${mover?.name}'s`;
  return (
    <div className="truncate">
      {turnEndsAt ? (
        <Countdown whose={whose} endsAt={turnEndsAt} />
      ) : (
        <span aria-live="off">{policy.turnSeconds} s a move</span>
      )}
    </div>
  );
}
