// How to reach a league's players. The server sends each viewer only what they may see.
import { clip, LIMITS } from '@42/protocol';
import { lineupOf, type Side, type TeamMember, type TournamentMatch, teamById } from '@42/tournament';
import { keepPreviousData } from '@tanstack/react-query';
import { useState } from 'react';
import { client, trpc } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { Fold } from '../../../ui/fold.tsx';
import { FormError } from '../../../ui/form-error.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { toast } from '../../../ui/toast.ts';
import { useChange, useDesk } from '../desk.tsx';

/** These are not in the feed that everyone follows, so they are fetched again for each of its revisions. */
export function useContacts() {
  const { code, revision } = useDesk();
  return trpc.tournament.contacts.useQuery({ code, revision }, { placeholderData: keepPreviousData }).data;
}

const ADDRESS_OR_NUMBER = /([\w.+-]+@[\w-]+(?:\.[\w-]+)+|\+?\(?\d[\d ().-]{5,}\d)/;

/** A phone number can be tapped to call it, and an e-mail address to write to it. The rest is plain text. */
function Reachable({ contact }: { contact: string }) {
  return contact.split(ADDRESS_OR_NUMBER).map((piece, index) => {
    if (index % 2 === 0) return piece;
    const href = piece.includes('@') ? `mailto:${piece}` : `tel:${piece.replace(/[^\d+]/g, '')}`;
    return (
      <a key={href} href={href} className="inline-block min-h-11 content-center underline">
        {piece}
      </a>
    );
  });
}

/** How to reach the teams on some sides of a match, and their substitutes. */
export function ContactList({ match, sides }: { match: TournamentMatch; sides: readonly Side[] }) {
  const { tournament } = useDesk();
  const { contacts } = useContacts() ?? {};
  const wanted = sides.flatMap((side) => [
    ...(teamById(tournament, match.teams[side])?.players ?? []),
    ...lineupOf(tournament, match, side),
  ]);
  const known = contacts?.filter(({ player }) => wanted.some(({ id }) => id === player));
  if (!known) return null;
  if (known.length === 0)
    return <p className="text-muted leading-snug">They have given no phone number or e-mail yet.</p>;
  return (
    <ul aria-label="How to reach them" className="wrap-anywhere leading-snug">
      {known.map(({ player, name, contact }) => (
        <li key={player}>
          <b>{name}:</b> <Reachable contact={contact} />
        </li>
      ))}
    </ul>
  );
}

/** Where a team, or the director, says how to reach its players. */
export function ContactsFold({ title, players }: { title: string; players: readonly TeamMember[] }) {
  const { contacts = [] } = useContacts() ?? {};
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});
  const changed = Object.entries(typed).map(([player, contact]) => ({ player, contact }));
  const savedFor = (id: string) => contacts.find(({ player }) => player === id)?.contact ?? '';
  const saving = useChange(
    (_: undefined, { code }) => client.tournament.setContacts.mutate({ code, contacts: changed }),
    {
      onDone: () => toast({ description: 'The contact details are saved.' }),
      showsFault: true,
    },
  );
  const given = players.map(({ id }) => savedFor(id)).filter(Boolean);
  return (
    <form
      className="wrap-anywhere"
      onSubmit={(event) => {
        event.preventDefault();
        saving.make(undefined);
      }}
    >
      <Fold title={title} line={given.join(' · ') || 'Not given yet'}>
        {players.map(({ id, name }) => (
          <TextField
            key={id}
            label={`Phone or e-mail for ${name}`}
            autoComplete="off"
            value={typed[id] ?? savedFor(id)}
            onChange={({ target }) => setTyped({ ...typed, [id]: clip(target.value, LIMITS.contact) })}
          />
        ))}
        <p className="text-muted text-sm">
          Only the director, the team and opponents who have yet to play it see these.
        </p>
        <FormError>{saving.fault}</FormError>
        <Button type="submit" size="sm" busy={saving.isPending} disabled={changed.length === 0}>
          Save
        </Button>
      </Fold>
    </form>
  );
}
