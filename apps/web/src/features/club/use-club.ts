import { useMutation } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { progressOf, type Replies, tellFailure, trpc } from '../../play/server/trpc.ts';

export type ShownClub = Replies['club']['read'];
export type ShownEvent = ShownClub['coming'][number];
export type RosterMember = Replies['club']['roster'][number];

export const ClubContext = createContext<ShownClub | null>(null);

export const useClub = (): ShownClub => use(ClubContext) as ShownClub;

/** Scores reach a club from its events' own pages, so what it shows is fetched again whenever it is looked at. */
export const WHEN_LOOKED_AT = { staleTime: 0, refetchOnWindowFocus: true, refetchOnReconnect: true } as const;

/** For an organiser. It is undefined until it has come. */
export function useRoster() {
  const { code, own } = useClub();
  return trpc.club.roster.useQuery({ code }, { ...WHEN_LOOKED_AT, enabled: !!own?.isOrganiser });
}

interface Ending<Reply> {
  readonly onDone?: (reply: Reply) => void;
  /** The caller shows `fault` itself, beside what was typed. Otherwise a toast does. */
  readonly showsFault?: boolean;
}

/** A call that changes the club. It is done once the page shows the change. */
export function useClubChange<Reply, Input = void>(
  call: (input: Input) => Promise<Reply>,
  { onDone, showsFault }: Ending<Reply> = {},
) {
  const utils = trpc.useUtils();
  const change = useMutation({
    mutationFn: call,
    async onSuccess(reply) {
      await utils.club.invalidate();
      onDone?.(reply);
    },
    onError: showsFault ? undefined : tellFailure(),
  });
  return { make: change.mutate, ...progressOf(change) };
}
