import { matchesInPlay, sideOfTeam } from '@42/tournament';
import { Redirect, useSearch } from 'wouter';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { useDesk } from './desk.tsx';

/** Leads from the table named in the address to the viewer's next, or to the tournament if they have none. */
export function NextTable() {
  const { code, tournament, team, teamCode } = useDesk();
  const finished = new URLSearchParams(useSearch()).get('after');
  const own = matchesInPlay(tournament).find((match) => teamCode && sideOfTeam(match, team?.id) !== undefined);
  const room = own?.sitting?.room?.code;
  if (room && room === finished) return <LoadingPage label="Dealing the next hand" />;
  return <Redirect replace to={room ? `/game/${room}` : `/tournaments/${code}`} />;
}
