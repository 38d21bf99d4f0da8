// A team's link holds its id and its code after the `#`, which a browser sends to no server.
import { allPlayers, teamById, teamOfPlayer } from '@42/tournament';
import type { SyntheticEvent } from 'react';
import { SharedLink } from '../../../play/invite.tsx';
import { dropKeyFromAddress, useKeyInLink } from '../../../play/links/use-key-in-link.ts';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { useChange, useDesk } from '../desk.tsx';

export const teamPath = (code: string, entrant: string, teamCode: string): string =>
  `/tournaments/${code}#team=${entrant}.${teamCode}`;

/** A QR code that is partly out of sight cannot be scanned. */
function showWhole({ currentTarget }: SyntheticEvent<HTMLDetailsElement>): void {
  if (currentTarget.open) currentTarget.scrollIntoView({ block: 'nearest' });
}

/** A team's code, to read out, and its link, to scan or to send. */
export function TeamLink({ entrant, teamCode, summary }: { entrant: string; teamCode: string; summary: string }) {
  const { code } = useDesk();
  return (
    <details className="rounded-xl bg-raised px-3" onToggle={showWhole}>
      <summary className="min-h-11 cursor-pointer content-center font-display">{summary}</summary>
      <div className="grid grid-cols-1 gap-2 pb-3 text-center">
        <b className="font-mono text-2xl tracking-widest">{teamCode}</b>
        <SharedLink path={teamPath(code, entrant, teamCode)} what="team's link" />
      </div>
    </details>
  );
}

/** Asks whoever has opened a team's link which of its players they are. */
export function TeamLinkDialog() {
  const { tournament, claimed, player: own, teamCode: ownCode } = useDesk();
  const [entrant, teamCode] = useKeyInLink('team')?.split('.') ?? [];
  const claim = useChange((player: string, { code }) => client.tournament.claim.mutate({ code, player, teamCode }), {
    onDone: dropKeyFromAddress,
    showsFault: true,
  });
  const team = teamById(tournament, entrant) ?? teamOfPlayer(tournament, entrant);
  const players = team?.players ?? allPlayers(tournament).filter(({ id }) => id === entrant);
  if (players.length === 0 || (ownCode && players.some(({ id }) => id === own?.id))) return null;
  return (
    <Dialog title="Which are you?" description={team?.name} size="sm" onClose={dropKeyFromAddress}>
      <div className="grid grid-cols-1 gap-2">
        {players.map(({ id, name }) => (
          <Button
            key={id}
            className="wrap-anywhere flex-col gap-0! py-1"
            disabled={claim.isPending}
            onClick={() => claim.make(id)}
          >
            I am {name} {claimed.includes(id) && <span className="font-sans text-sm">Now on another device</span>}
          </Button>
        ))}
        <FormError>{claim.fault}</FormError>
      </div>
    </Dialog>
  );
}
