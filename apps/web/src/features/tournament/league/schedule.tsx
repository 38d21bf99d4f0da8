import { dayInWords, matchesOf, type TournamentMatch } from '@42/tournament';
import { useState } from 'react';
import { Button } from '../../../ui/button.tsx';
import { FormDialog } from '../../../ui/form-dialog.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { useDesk, useDirectorChange } from '../desk.tsx';
import { DayField } from '../format/day-field.tsx';
import { MatchList } from '../matches/match-list.tsx';

function MoveRoundDialog({ round, onClose }: { round: number; onClose: () => void }) {
  const [day, setDay] = useState(useDesk().tournament.days[round - 1]);
  const sending = useDirectorChange({ onDone: onClose, showsFault: true });
  return (
    <FormDialog
      title={`Move Round ${round}`}
      description="Its teams are told. A match that you have moved by itself keeps its own day."
      send="Move the Round"
      canSend={!!day}
      {...{ sending, onClose }}
      onSend={() => day && sending.make({ type: 'move-round', round, day })}
    >
      <DayField label="Day" value={day} onChange={setDay} />
    </FormDialog>
  );
}

/** Every round of a league, with its day. */
export function Schedule({ onOpen }: { onOpen?: (match: TournamentMatch) => void }) {
  const { tournament, isDirector } = useDesk();
  const [moving, setMoving] = useState<number>();
  const qualifying = matchesOf(tournament).filter(({ stage }) => stage === 'qualifying');
  return (
    <>
      {tournament.days.map((day, index) => {
        const round = index + 1;
        const move = isDirector && (
          <Button
            size="sm"
            variant="secondary"
            className="shrink-0"
            aria-label={`Move round ${round}`}
            onClick={() => setMoving(round)}
          >
            Move
          </Button>
        );
        const title = (
          <>
            Round {round} <span className="block font-sans text-base text-muted">{dayInWords(day)}</span>
          </>
        );
        return (
          <Panel key={round} title={title} action={move}>
            <MatchList matches={qualifying.filter((match) => match.round === round)} onOpen={onOpen} />
          </Panel>
        );
      })}
      {moving && <MoveRoundDialog round={moving} onClose={() => setMoving(undefined)} />}
    </>
  );
}
