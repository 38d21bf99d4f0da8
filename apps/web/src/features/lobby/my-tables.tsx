import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { type Replies, trpc } from '../../play/server/trpc.ts';
import { hasOfflineMatch } from '../../play/storage/local-logs.ts';
import { listed } from '../../table/words/terms.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';

const SHOWN_AT_FIRST = 3;
const REFETCH_EVERY = 15_000;

type OwnTable = Replies['room']['mine'][number];

function stateOf({ phase, turnOf, yourTurn, score }: OwnTable): string {
  if (phase === 'waiting') return 'Waiting for players';
  if (phase === 'finished') return 'Between matches';
  const turn = turnOf ? `${turnOf}'s turn` : 'Between hands';
  return `Us ${score.us}, them ${score.them}${yourTurn ? '' : ` · ${turn}`}`;
}

function titleOf({ others, phase }: OwnTable): string {
  if (others.length > 0) return `With ${listed(others)}`;
  return phase === 'waiting' || phase === 'finished' ? 'Your table' : 'You and the bots';
}

function Row({
  href,
  title,
  badge,
  children,
}: {
  href: string;
  title: string;
  badge?: ReactNode;
  children: ReactNode;
}) {
  return (
    <li>
      <Link href={href} className="flex min-h-14 items-center gap-2 rounded-lg py-1.5 hover:bg-raised">
        <span className="wrap-anywhere grow leading-snug">
          <b className="block">{title}</b> <span className="text-muted text-sm">{children}</span>
        </span>
        {badge}
        <ChevronRight className="size-5 shrink-0" />
      </Link>
    </li>
  );
}

/** Every unfinished match of the player's, from any device, and the tables where others may want another. */
export function MyTables() {
  const { data: tables = [] } = trpc.room.mine.useQuery(undefined, {
    staleTime: 0,
    gcTime: 0,
    refetchOnWindowFocus: true,
    refetchOnReconnect: true,
    refetchInterval: REFETCH_EVERY,
  });
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  if (tables.length === 0 && !hasOfflineMatch()) return null;
  return (
    <Panel title="My tables" className="pb-2! *:mb-0">
      <ul className="divide-y divide-line">
        {shown.map((table) => (
          <Row
            key={table.playerId}
            href={`/game/${table.roomCode}`}
            title={titleOf(table)}
            badge={table.yourTurn && <Badge tone="accent">Your turn</Badge>}
          >
            {stateOf(table)} · {table.roomCode}
          </Row>
        ))}
        {hasOfflineMatch() && (
          <Row href="/offline" title="Your offline game">
            On this device only. Safari erases it after seven days away, unless the game is on your Home Screen.
          </Row>
        )}
      </ul>
      {shown.length < tables.length && (
        <Button variant="ghost" size="sm" className="w-full underline" onClick={() => setShowsAll(true)}>
          Show all {tables.length}
        </Button>
      )}
    </Panel>
  );
}
