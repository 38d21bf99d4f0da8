import { lineupChangesIn, type Side, type TournamentMatch, teamOfPlayer } from '@42/tournament';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { useChange, useDesk } from '../desk.tsx';
import { SubstituteDialog } from './substitute-dialog.tsx';

/** What a team can arrange for a match of its own: a table online, and a substitute. */
export function Arrangements({ match, side }: { match: TournamentMatch; side: Side }) {
  const { tournament, player } = useDesk();
  const { id, teams, sitting } = match;
  const [dialog, setDialog] = useState<'online' | 'substitute'>();
  const close = () => setDialog(undefined);
  const opening = useChange(
    (_: undefined, { code }) =>
      client.tournament.arrange.mutate({ code, change: { type: 'play-online', match: id, teams } }),
    { onDone: close },
  );
  const hasSubstitute = lineupChangesIn(tournament, match).some(({ team }) => team === teams[side]);
  const mayName = !!teamOfPlayer(tournament, player?.id) && (hasSubstitute || !sitting?.games[0]);
  return (
    <div className="flex flex-wrap gap-2 *:grow empty:hidden">
      {!sitting?.room && (
        <Button size="sm" variant="secondary" onClick={() => setDialog('online')}>
          Play Online
        </Button>
      )}
      {mayName && (
        <Button size="sm" variant="secondary" onClick={() => setDialog('substitute')}>
          {hasSubstitute ? 'Your Substitute' : 'Name a Substitute'}
        </Button>
      )}
      <ConfirmDialog
        open={dialog === 'online'}
        title="Play this match online?"
        description="All four players are told. It starts once each has come to the table, and then waits for every move, so you can play at once or over days."
        no="Not Now"
        yes="Open the Table"
        busy={opening.isPending}
        onNo={close}
        onYes={() => opening.make(undefined)}
      />
      {dialog === 'substitute' && <SubstituteDialog match={match} sides={[side]} onClose={close} />}
    </div>
  );
}
