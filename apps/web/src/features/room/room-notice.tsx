import type { RoomView } from '@42/room';
import type { ReactNode } from 'react';
import type { Ask } from '../../play/match/commands.ts';
import { hasResult, playerOf, showsMatchInPlay } from '../../play/match/seating.ts';
import { Question } from './question.tsx';
import { StandInOffer } from './stand-in-offer.tsx';

interface RoomNoticeProps {
  room: RoomView;
  ask: Ask;
  /** The offer to catch up, if there is one. */
  missed: ReactNode;
  onChooseSeat: () => void;
}

/** The one thing about the room's people that most needs the viewer just now, if there is any. */
export function noticeFor({ room, ask, missed, onChooseSeat }: RoomNoticeProps): ReactNode {
  const { you, door, knocks } = room;
  const [knock] = knocks;
  if (!you) return null;
  if (knock) {
    const answer = (admit: boolean) => () => ask({ type: 'answer-knock', number: knock.number, admit });
    const name = playerOf(room, knock.playerId)?.name;
    return (
      <Question key={knock.number} answers={{ 'Let In': answer(true), Refuse: answer(false) }}>
        {knock.playerId === you.id
          ? 'Is this you, asking for your seat from another device?'
          : `Someone at the door says they are ${name}.`}
      </Question>
    );
  }
  const asker = playerOf(room, you.seatAskedBy);
  if (asker) {
    const answer = (agree: boolean) => () => ask({ type: 'answer-seat', playerId: asker.id, agree });
    const sitter = room.players.find(({ seat }) => seat === asker.nextSeat);
    return (
      <Question key={asker.id} answers={{ 'Let Them Play': answer(true), Refuse: answer(false) }}>
        {asker.name} asks for {sitter?.name}'s seat.
        {showsMatchInPlay(room) && !room.whyNotCounted && ' This match would then count for nobody.'}
      </Question>
    );
  }
  if (missed && !you.isIdle) return missed;
  const own = playerOf(room, you.id);
  if (own?.nextSeat) {
    const cancel = () => ask({ type: 'seat', playerId: you.id, seat: null });
    const news = own.awaitsConsent ? 'The players are being asked.' : 'You sit down when this hand is over.';
    return (
      !(showsMatchInPlay(room) && hasResult(room)) && <Question answers={{ 'Never Mind': cancel }}>{news}</Question>
    );
  }
  if (!showsMatchInPlay(room)) return door?.wasRefusedSeat && <Question>You were not given that seat.</Question>;
  if (you.isIdle) {
    return <Question answers={{ 'I Am Back': () => ask({ type: 'come-back' }) }}>A bot is playing for you.</Question>;
  }
  if (door) {
    const answers = door.seatsOnOffer.length > 0 ? { 'Take a Seat': onChooseSeat } : undefined;
    const news = door.wasRefusedSeat
      ? 'You were not given that seat, and are watching.'
      : 'You are watching this table.';
    return !hasResult(room) && <Question answers={answers}>{news}</Question>;
  }
  const awaited = playerOf(room, room.overdueId);
  return (
    awaited &&
    awaited.id !== you.id && (
      <StandInOffer
        key={awaited.id}
        code={room.code}
        {...{ awaited, ask }}
        hasClock={room.turnEndsAt !== null}
        mayUseBot={room.terms.standIn === 'on-request'}
      />
    )
  );
}
