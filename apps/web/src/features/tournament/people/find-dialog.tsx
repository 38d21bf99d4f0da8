import { allPlayers, type TeamMember, type Tournament, teamById, teamIdOfPlayer, teamOfPlayer } from '@42/tournament';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { searchText } from '../../../ui/search-text.ts';
import { TextField } from '../../../ui/text-field.tsx';
import { useChange, useDesk } from '../desk.tsx';

const MAX_SHOWN = 30;

function teamInWords(tournament: Tournament, { id, name }: TeamMember): string {
  const team = teamById(tournament, teamIdOfPlayer(tournament, id));
  if (!team) return 'No partner yet';
  if (!teamOfPlayer(tournament, id)) return `Substitute for ${team.name}`;
  return team.name === name ? '' : team.name;
}

export function FindDialog({ onClose }: { onClose: () => void }) {
  const { tournament, claimed, isDirector } = useDesk();
  const [sought, setSought] = useState('');
  // Only a director is taken at their word. Anyone else follows the player until they give the team's code.
  const claim = useChange(
    (player: string, { code }) =>
      isDirector && !claimed.includes(player)
        ? client.tournament.claim.mutate({ code, player })
        : client.tournament.followPlayer.mutate({ code, player, isAsking: false }),
    {
      onDone: onClose,
    },
  );
  const found = allPlayers(tournament)
    .map((player) => ({ ...player, team: teamInWords(tournament, player) }))
    .filter(({ name, team }) => [name, team].some((text) => searchText(text).includes(searchText(sought))))
    .sort((one, other) => one.name.localeCompare(other.name));
  return (
    <Dialog title="Find Your Name" onClose={onClose}>
      <div className="grid grid-cols-1 gap-2">
        <TextField
          label="Your name, or your team's"
          autoComplete="off"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
        {found.slice(0, MAX_SHOWN).map(({ id, name, team }) => (
          <Button
            key={id}
            variant="secondary"
            className="wrap-anywhere flex-col gap-0! py-1"
            disabled={claim.isPending}
            onClick={() => claim.make(id)}
          >
            I am {name}{' '}
            <span className="font-sans text-sm">
              {[team, claimed.includes(id) && 'on another device'].filter(Boolean).join(' · ')}
            </span>
          </Button>
        ))}
        <p role="status" className="text-muted empty:hidden">
          {found.length === 0 && 'Nobody of that name is entered. Ask the director.'}
          {found.length > MAX_SHOWN && 'Type a few letters to see the rest.'}
        </p>
      </div>
    </Dialog>
  );
}
