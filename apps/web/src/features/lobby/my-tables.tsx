import { lazy, Suspense, useState } from 'react';
import { kindInWords } from '../../play/event-kind.ts';
import { type OwnTable, useOwnTables } from '../../play/server/use-own-tables.ts';
import { useOwnTournaments } from '../../play/server/use-own-tournaments.ts';
import { hasOfflineMatch } from '../../play/storage/local-logs.ts';
import { listed } from '../../table/words/terms.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { LinkRow } from '../../ui/link-row.tsx';
import { Panel } from '../../ui/panel.tsx';

const NotificationOffer = lazy(() => import('../../play/notifications/offer.tsx'));

const SHOWN_AT_FIRST = 3;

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

/** Every unfinished match of the player's, from any device, and the tables where others may want another. */
export function MyTables() {
  const tables = useOwnTables();
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  const tournaments = useOwnTournaments()
    .filter(({ status }) => status !== 'over')
    .slice(0, SHOWN_AT_FIRST);
  const withOthers = tables.find(({ others, phase }) => others.length > 0 && phase !== 'finished');
  if (tables.length + tournaments.length === 0 && !hasOfflineMatch()) return null;
  return (
    <Panel title="My tables" className="pb-2! *:mb-0">
      <ul className="divide-y divide-line">
        {tournaments.map(({ code, name, kind }) => (
          <LinkRow key={code} href={`/tournaments/${code}`} title={name}>
            {kindInWords(kind)} · {code}
          </LinkRow>
        ))}
        {shown.map((table) => (
          <LinkRow
            key={table.playerId}
            href={`/game/${table.roomCode}`}
            title={titleOf(table)}
            badge={table.yourTurn && <Badge tone="accent">Your turn</Badge>}
          >
            {stateOf(table)} · {table.roomCode}
          </LinkRow>
        ))}
        {hasOfflineMatch() && (
          <LinkRow href="/offline" title="Your offline game">
            On this device only. Safari erases it after seven days away, unless the game is on your Home Screen.
          </LinkRow>
        )}
      </ul>
      {shown.length < tables.length && (
        <Button variant="ghost" size="sm" className="w-full underline" onClick={() => setShowsAll(true)}>
          Show all {tables.length}
        </Button>
      )}
      <Suspense>
        {withOthers && <NotificationOffer code={withOthers.roomCode} reason="Be told when it is your turn." />}
      </Suspense>
    </Panel>
  );
}
