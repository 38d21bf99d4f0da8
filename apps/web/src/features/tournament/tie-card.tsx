import { type Tie, teamById, tiesOf } from '@42/tournament';
import { useState } from 'react';
import { counted, listed } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { FormDialog } from '../../ui/form-dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useDesk, useDirectorChange } from './desk.tsx';

function PlayOffDialog({ tie: { teams, places }, onClose }: { tie: Tie; onClose: () => void }) {
  const { tournament } = useDesk();
  const [winners, setWinners] = useState<readonly string[]>([]);
  const sending = useDirectorChange({ onDone: onClose, showsFault: true });
  return (
    <FormDialog
      title="Who won the play-off?"
      description={`Tick ${counted(places, 'team')}.`}
      send="Save"
      canSend={winners.length === places}
      {...{ sending, onClose }}
      onSend={() => sending.make({ type: 'settle-tie', teams, winners })}
    >
      {teams.map((id) => (
        <Checkbox
          key={id}
          className="wrap-anywhere"
          label={teamById(tournament, id)?.name}
          checked={winners.includes(id)}
          onChange={(isOn) => setWinners(isOn ? [...winners, id] : winners.filter((other) => other !== id))}
        />
      ))}
    </FormDialog>
  );
}

function TieCard({ tie, hasButtons }: { tie: Tie; hasButtons: boolean }) {
  const { tournament } = useDesk();
  const { teams, places, settledBy } = tie;
  const [isEntering, setEntering] = useState(false);
  const lot = useDirectorChange();
  const names = teams.map((id) => teamById(tournament, id)?.name ?? '');
  const outcome = settledBy
    ? `The ${settledBy} sends ${listed(names.slice(0, places))} on.`
    : 'A play-off or the lot will settle it.';
  return (
    <Panel title="A tie for the last place" className="grid grid-cols-1 gap-3 *:mb-0">
      <p role="status" className="wrap-anywhere leading-snug">
        {listed(names.toSorted())} are tied for {counted(places, 'place')} in the bracket. {outcome}
      </p>
      {hasButtons && (
        <div className="flex flex-wrap gap-2 *:grow">
          <Button size="sm" variant="secondary" onClick={() => setEntering(true)}>
            Enter a Play-Off
          </Button>
          {!settledBy && (
            <Button
              size="sm"
              variant="secondary"
              busy={lot.isPending}
              onClick={() => lot.make({ type: 'settle-tie', teams })}
            >
              Draw Lots
            </Button>
          )}
        </div>
      )}
      {isEntering && <PlayOffDialog tie={tie} onClose={() => setEntering(false)} />}
    </Panel>
  );
}

export function Ties({ hasButtons = false }: { hasButtons?: boolean }) {
  return tiesOf(useDesk().tournament).map((tie) => (
    <TieCard key={String(tie.teams.toSorted())} {...{ tie, hasButtons }} />
  ));
}
