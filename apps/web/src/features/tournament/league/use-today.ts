import { todayInLeague } from '@42/tournament';
import { useDesk } from '../desk.tsx';

/** A league's own day, by the server's clock and whatever this device's time zone. Other formats have none. */
export function useToday(): string | undefined {
  const { tournament, ahead } = useDesk();
  return todayInLeague(tournament, Date.now() - ahead);
}
