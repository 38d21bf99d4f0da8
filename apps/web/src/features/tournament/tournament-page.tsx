import { roomCodeIn, type WatchedTournament } from '@42/protocol';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { dropKeyFromAddress, useOnKeyInLink } from '../../play/links/use-key-in-link.ts';
import { FailedCallPage } from '../../play/server/failed-call-page.tsx';
import { LostNotice } from '../../play/server/lost-notice.tsx';
import { type Replies, tellFailure, trpc } from '../../play/server/trpc.ts';
import { useFeed } from '../../play/server/use-feed.ts';
import { buttonClass } from '../../ui/button.tsx';
import { LoadingPage } from '../../ui/loading-page.tsx';
import { toast } from '../../ui/toast.ts';
import { Brackets } from './bracket/brackets.tsx';
import { DeskProvider } from './desk.tsx';
import { Pairings, Printout, TableSlips } from './hall/printouts.tsx';
import { Projector } from './hall/projector.tsx';
import { ScoreSheets } from './hall/score-sheets.tsx';
import { PrintedSchedule } from './league/printed-schedule.tsx';
import { NextTable } from './next-table.tsx';
import { Parts } from './parts.tsx';

const WHOLE_PAGES = new Map<string | undefined, ReactNode>([
  ['next', <NextTable key="next" />],
  ['projector', <Projector key="projector" />],
  [
    'print-pairings',
    <Printout key="pairings">
      <Pairings />
    </Printout>,
  ],
  [
    'print-sheets',
    <Printout key="sheets">
      <ScoreSheets />
    </Printout>,
  ],
  [
    'print-slips',
    <Printout key="slips">
      <TableSlips />
    </Printout>,
  ],
  [
    'print-schedule',
    <Printout key="schedule">
      <PrintedSchedule />
    </Printout>,
  ],
  [
    'print-bracket',
    <Printout key="bracket">
      <Brackets />
    </Printout>,
  ],
]);

/** Whoever opens a helper's link may direct the tournament. */
function useHelperKey(code: string): void {
  const utils = trpc.useUtils();
  const { mutate } = trpc.tournament.help.useMutation({
    onSuccess() {
      dropKeyFromAddress();
      toast({ description: 'You can now direct this tournament.' });
      return utils.tournament.invalidate();
    },
    onError: tellFailure(),
  });
  useOnKeyInLink('helper', (key) => mutate({ code, key }));
}

function Followed({ code, part, role }: { code: string; part?: string; role: Replies['tournament']['role'] }) {
  const {
    value: watched,
    ahead,
    isLost,
  } = useFeed<WatchedTournament>((client, listener) => client.tournament.follow.subscribe({ code }, listener));
  useHelperKey(code);
  if (!watched) return <LoadingPage label="Loading the tournament" />;
  return (
    <DeskProvider {...{ watched, ahead, role }}>
      {isLost && <LostNotice />}
      {WHOLE_PAGES.get(part) ?? <Parts part={part} />}
    </DeskProvider>
  );
}

export default function TournamentPage({ typedCode, part }: { typedCode: string; part?: string }) {
  const code = roomCodeIn(typedCode);
  // This also gives a newcomer their cookie, so that two quick calls are not taken for two people's.
  const {
    data: role,
    error,
    refetch,
  } = trpc.tournament.role.useQuery({ code }, { staleTime: 0, refetchOnWindowFocus: true, refetchOnReconnect: true });
  if (role) return <Followed {...{ code, part, role }} />;
  if (!error) return <LoadingPage label="Loading the tournament" />;
  const wayOut = (
    <Link href="/tournaments" className={buttonClass({ variant: 'secondary' })}>
      Tournaments
    </Link>
  );
  return <FailedCallPage error={error} notFound="No Tournament" onRetry={refetch} wayOut={wayOut} />;
}
