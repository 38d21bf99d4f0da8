import { choiceOf } from '@42/tournament';
import { useState } from 'react';
import { Link } from 'wouter';
import { SharedLink } from '../../play/invite.tsx';
import { TableRules } from '../../play/match/table-rules.tsx';
import { client } from '../../play/server/trpc.ts';
import { resolveSetup } from '../../play/setup/setup.ts';
import { Button, buttonClass } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { toast } from '../../ui/toast.ts';
import { ClubPanel } from './club/in-club.tsx';
import { useChange, useDesk } from './desk.tsx';

const LINK = buttonClass({ variant: 'secondary', size: 'sm' });

export function InviteCard() {
  const { code } = useDesk();
  return (
    <Panel title="Invite" action={<b className="font-mono text-2xl tracking-widest">{code}</b>}>
      <SharedLink path={`/tournaments/${code}`} what="tournament's link" />
    </Panel>
  );
}

function Helpers() {
  const { code } = useDesk();
  const [key, setKey] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  const invite = useChange(async (_: undefined) => setKey((await client.tournament.inviteHelper.mutate({ code })).key));
  const dismiss = useChange((_: undefined) => client.tournament.dismissHelpers.mutate({ code }), {
    onDone() {
      setKey(undefined);
      setAsking(false);
      toast({ description: "The helpers' links no longer work, and the other helpers are dismissed." });
    },
  });
  return (
    <Panel title="Helpers" className="grid grid-cols-1 gap-2 *:mb-0">
      <p className="leading-snug">
        Whoever opens a helper's link can do all that you can. Keep one yourself, in case this phone dies.
      </p>
      {key ? (
        <SharedLink path={`/tournaments/${code}#helper=${key}`} what="helper's link" />
      ) : (
        <Button variant="secondary" size="sm" busy={invite.isPending} onClick={() => invite.make(undefined)}>
          Make a Helper's Link
        </Button>
      )}
      <Button variant="ghost" size="sm" className="underline" onClick={() => setAsking(true)}>
        Dismiss All Helpers
      </Button>
      <ConfirmDialog
        open={isAsking}
        title="Dismiss all helpers?"
        description="Every helper's link stops working, and only you and whoever made the tournament, or its club's organisers, still direct it."
        no="Keep Them"
        yes="Dismiss Them"
        variant="danger"
        busy={dismiss.isPending}
        onNo={() => setAsking(false)}
        onYes={() => dismiss.make(undefined)}
      />
    </Panel>
  );
}

export function SharePart() {
  const { code, tournament, isDirector } = useDesk();
  const { rules, marksToWin, duplicate, league, venue } = choiceOf(tournament.format);
  const { settings } = resolveSetup({ name: '', difficulty: 'challenging', rules: { ...rules, marksToWin } });
  return (
    <>
      <InviteCard />
      <Panel title="Show and print">
        <div className="flex flex-wrap gap-2 *:grow">
          <Link href={`/tournaments/${code}/projector`} className={LINK}>
            Projector
          </Link>
          <Link href={`/tournaments/${code}/print-pairings`} className={LINK}>
            Pairings
          </Link>
          {venue === 'hall' && (
            <>
              <Link href={`/tournaments/${code}/print-sheets`} className={LINK}>
                Score Sheets
              </Link>
              <Link href={`/tournaments/${code}/print-slips`} className={LINK}>
                Table Slips
              </Link>
            </>
          )}
          {tournament.entrants && (
            <Link href={`/tournaments/${code}/print-bracket`} className={LINK}>
              Printed Bracket
            </Link>
          )}
          {league && (
            <>
              <Link href={`/tournaments/${code}/print-schedule`} className={LINK}>
                Printed Schedule
              </Link>
              <a href={`/api/tournaments/${code}/calendar.ics`} download className={LINK}>
                Calendar of All Matches
              </a>
            </>
          )}
          <a href={`/api/tournaments/${code}/standings.csv`} download className={LINK}>
            Standings as CSV
          </a>
          <a href={`/api/tournaments/${code}/results.csv`} download className={LINK}>
            Results as CSV
          </a>
        </div>
      </Panel>
      <ClubPanel />
      {isDirector && <Helpers />}
      {settings && !duplicate && (
        <Panel title="Table rules">
          <TableRules settings={settings} />
        </Panel>
      )}
    </>
  );
}
