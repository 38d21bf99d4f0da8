import { useQuery } from '@tanstack/react-query';
import { useRoute } from 'wouter';
import { client } from '../server/trpc.ts';

/**
 * This page's link, or the given table's, for another browser on the same device. For a table where the person has a seat
 * it carries a seat key. It is undefined until the server has answered.
 */
export function useLinkWithSeat(roomCode?: string): { link: string; hasSeat: boolean } | undefined {
  const [, table] = useRoute('/game/:code');
  const code = roomCode ?? table?.code;
  const { data: seatKey, isPending } = useQuery({
    queryKey: ['seat key', code],
    queryFn: () => (code ? client.room.cutKey.mutate({ code }) : null),
    gcTime: 0,
  });
  if (isPending) return undefined;
  return {
    link: location.origin + (seatKey ? `/game/${code}#key=${seatKey.key}` : location.pathname),
    hasSeat: !!seatKey,
  };
}
