import { partnersChange, type TeamMember } from '@42/tournament';
import { useState } from 'react';
import { client } from '../../../play/server/trpc.ts';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { useChange, useDesk } from '../desk.tsx';

function CodeDialog({ player, onClose }: { player: TeamMember; onClose: () => void }) {
  const [teamCode, setTeamCode] = useState('');
  const sending = useChange(
    (_: undefined, { code }) => client.tournament.claim.mutate({ code, player: player.id, teamCode }),
    {
      onDone: onClose,
      showsFault: true,
    },
  );
  return (
    <FormDialog
      title={partnersChange(useDesk().tournament.format) ? 'Your Code' : "Your Team's Code"}
      send="Join"
      canSend={!!teamCode.trim()}
      {...{ sending, onClose }}
      onSend={() => sending.make(undefined)}
    >
      <TextField
        label="Code"
        autoCapitalize="characters"
        autoComplete="off"
        value={teamCode}
        onChange={({ target }) => setTeamCode(target.value)}
      />
    </FormDialog>
  );
}

/** For someone who has found their name, but has yet to show that it is theirs. */
export function FollowerNote({ player }: { player: TeamMember }) {
  const { tournament, request } = useDesk();
  const [isTyping, setTyping] = useState(false);
  const ask = useChange((_: undefined, { code }) =>
    client.tournament.followPlayer.mutate({ code, player: player.id, isAsking: true }),
  );
  const { venue } = tournament.format;
  const need = partnersChange(tournament.format)
    ? `To ${venue === 'hall' ? 'enter scores' : 'play'}, you need your own code. It is on your score sheet, and the director has it.`
    : venue === 'hall'
      ? "To enter scores, scan your team's code on its score sheet."
      : "To play, you need your team's code. Whoever signed you up has it.";
  return (
    <>
      <p role="status" className="font-semibold leading-snug">
        {request ? `You have asked the director. Tell them that yours is request ${request}.` : need}
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button size="sm" variant="secondary" onClick={() => setTyping(true)}>
          Type the Code
        </Button>
        {!request && (
          <Button size="sm" variant="secondary" busy={ask.isPending} onClick={() => ask.make(undefined)}>
            Ask the Director
          </Button>
        )}
      </div>
      {isTyping && <CodeDialog player={player} onClose={() => setTyping(false)} />}
    </>
  );
}
