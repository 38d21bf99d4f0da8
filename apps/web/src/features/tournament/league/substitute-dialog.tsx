import { clip, LIMITS } from '@42/protocol';
import { lineupChangesIn, type Side, type TournamentMatch, teamById } from '@42/tournament';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { SelectField } from '../../../ui/select.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useChange, useDesk } from '../desk.tsx';
import { TeamLink } from '../people/team-link.tsx';
import { roundName } from '../words.ts';
import { useContacts } from './contacts.tsx';

interface SubstituteDialogProps {
  match: TournamentMatch;
  /** The sides whose substitutes the viewer may name. */
  sides: readonly Side[];
  onClose: () => void;
}

export function SubstituteDialog({ match, sides, onClose }: SubstituteDialogProps) {
  const { tournament, club } = useDesk();
  const { substituteCodes = {} } = useContacts() ?? {};
  const named = lineupChangesIn(tournament, match).filter(({ role }) => role === 'substitute');
  const places = sides.flatMap((side) => {
    const { id: team = '', players = [] } = teamById(tournament, match.teams[side]) ?? {};
    return players.map((regular, place) => {
      const substitute = named.find((change) => change.team === team && change.place === place)?.player;
      return { team, place: place as 0 | 1, regular, substitute };
    });
  });
  const [regularId, setRegularId] = useState(places.find(({ substitute }) => substitute)?.regular.id);
  const [typed, setTyped] = useState<string>();
  const {
    team = '',
    place = 0,
    regular,
    substitute,
  } = places.find((each) => each.regular.id === regularId) ?? places[0] ?? {};
  const sending = useChange(
    (name: string | null, { code }) =>
      client.tournament.arrange.mutate({
        code,
        change: { type: 'name-substitute', match: match.id, teams: match.teams, team, place, name },
      }),
    { onDone: onClose, showsFault: true },
  );
  const name = typed ?? substitute?.name ?? '';
  const teamCode = substitute && substituteCodes[substitute.id];
  return (
    <FormDialog
      title="Name a Substitute"
      description={`${roundName(tournament, match)} only. The record keeps who really played.`}
      send="Save"
      canSend={!!name.trim()}
      {...{ sending, onClose }}
      onSend={() => sending.make(name)}
    >
      <SelectField
        label="In place of"
        options={places.map((each) => ({ value: each.regular.id, label: each.regular.name }))}
        value={regular?.id ?? ''}
        onChange={setRegularId}
      />
      <TextField
        label="Substitute's name"
        hint={club && "Write a member's name as the club has it, so that the match counts for them."}
        autoComplete="off"
        value={name}
        onChange={({ target }) => setTyped(clip(target.value, LIMITS.fullName))}
      />
      {teamCode && (
        <TeamLink
          entrant={substitute.id}
          teamCode={teamCode}
          summary={`A link for ${substitute.name}, to score or play online`}
        />
      )}
      {substitute && (
        <Button variant="secondary" size="sm" className="wrap-anywhere" onClick={() => sending.make(null)}>
          {regular?.name} Plays After All
        </Button>
      )}
    </FormDialog>
  );
}
