import { lazy, Suspense, useState } from 'react';
import { useLocation } from 'wouter';
import { useOwnTournaments } from '../../play/server/use-own-tournaments.ts';

const TableCall = lazy(() => import('./table-call.tsx'));

/** Calls a player to their tournament table once, wherever they are. The tournament's own page has the button already. */
export function TableCaller() {
  const [path] = useLocation();
  const [answered, setAnswered] = useState<readonly string[]>([]);
  const { room, name = '', code } = useOwnTournaments().find((own) => own.room && !answered.includes(own.room)) ?? {};
  const answer = () => room && setAnswered([...answered, room]);
  if (path === `/game/${room}`) answer();
  if (!room || path === `/tournaments/${code}`) return null;
  return (
    <Suspense>
      <TableCall key={room} {...{ room, name }} onAnswer={answer} />
    </Suspense>
  );
}
