import {
  choiceOf,
  hasSchedule,
  hasStarted,
  matchesInPlay,
  matchesToCall,
  nextDraw,
  partnersChange,
  presentTeams,
  singlesPlayWithBots,
  type Tournament,
  tiesOf,
} from '@42/tournament';
import { useState } from 'react';
import { counted } from '../../table/words/terms.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { Panel } from '../../ui/panel.tsx';
import { useDesk, useDirectorChange } from './desk.tsx';
import { FormatDialog } from './format/format-dialog.tsx';
import { nounsOf } from './words.ts';

const MAX_NAMED = 12;

function tablesOut(tournament: Tournament): string {
  const { length } = matchesInPlay(tournament);
  if (length > 0 && hasSchedule(tournament.format)) return `${counted(length, 'match', 'matches')} still to be played.`;
  const tables = matchesInPlay(tournament)
    .map(({ sitting }) => sitting?.table ?? 0)
    .sort((one, other) => one - other);
  if (tables.length === 0) return 'Every result is in.';
  return `${counted(tables.length, 'table')} still out${tables.length > MAX_NAMED ? '' : `: ${tables.join(', ')}`}.`;
}

function callInWords(tournament: Tournament, now: number): string {
  const tables = matchesToCall(tournament, now).map(({ sitting }) => sitting?.table);
  const isAll = tables.length === matchesInPlay(tournament).length;
  const who = isAll ? 'Every table' : `Each table whose time is up (${tables.join(', ')})`;
  return `${who} finishes its hand, and the team with more marks wins. A tie plays one more hand.`;
}

function startInWords(tournament: Tournament): string {
  const { teams, singles, format } = tournament;
  const here = presentTeams(tournament).length;
  if (partnersChange(format))
    return `It starts with the ${counted(here, 'player')} ticked as here. Latecomers join the next round.`;
  const schedule = hasSchedule(format) ? ' Every round is drawn now, with its day.' : '';
  const entered = `It starts with ${counted(teams.length, 'team')}, and sign-up closes.${schedule}`;
  if (singles.length === 0) return entered;
  const alone = counted(singles.length, 'player');
  if (singlesPlayWithBots(format)) return `${entered} Bots partner the ${alone} with no partner.`;
  return `${entered} Partners are drawn for ${alone}${singles.length % 2 ? ', and one is left waiting' : ''}.`;
}

export function DirectorCard() {
  const { tournament, ahead } = useDesk();
  const { format, rounds, clock, entrants } = tournament;
  const [dialog, setDialog] = useState<'start' | 'time' | 'format'>();
  const close = () => setDialog(undefined);
  const { make, isPending } = useDirectorChange({ onDone: close });
  const { minutes } = choiceOf(format);
  const isTied = tiesOf(tournament).some(({ settledBy }) => !settledBy);
  const draw = nextDraw(tournament);
  const isStarted = hasStarted(tournament);
  const isInPlay = matchesInPlay(tournament).length > 0;
  const { event, entrant } = nounsOf(tournament);
  const hasClock = isInPlay && format.venue === 'hall' && !hasSchedule(format);
  const advance = () => make({ type: 'advance' });
  return (
    <Panel title="Director" className="grid grid-cols-1 gap-3 *:mb-0">
      <p role="status" className="text-lg leading-snug">
        {isStarted
          ? tablesOut(tournament)
          : `Share the link or add the ${entrant.toLowerCase()}s, and start when everyone is in.`}
        {isTied && ' Settle the tie, and then draw the bracket.'}
      </p>
      {draw && !isInPlay && !isTied && (
        <Button size="lg" busy={isPending} onClick={isStarted ? advance : () => setDialog('start')}>
          {!isStarted
            ? `Start the ${event}`
            : draw === 'round'
              ? `Start Round ${rounds.length + 1}`
              : 'Draw the Bracket'}
        </Button>
      )}
      <div className="flex flex-wrap gap-2 *:grow empty:hidden">
        {hasClock && (
          <Button size="sm" variant="secondary" onClick={() => setDialog('time')}>
            Call Time
          </Button>
        )}
        {isInPlay && (minutes || clock?.isCalled) && (
          <Button size="sm" variant="secondary" onClick={() => make({ type: 'start-clock' })}>
            {minutes ? 'Restart the Clock' : 'Play On'}
          </Button>
        )}
        {!entrants && !(isStarted && format.kind === 'duplicate') && (
          <Button size="sm" variant="secondary" onClick={() => setDialog('format')}>
            Change the Format
          </Button>
        )}
      </div>
      <ConfirmDialog
        open={dialog === 'start'}
        title={`Start the ${event.toLowerCase()}?`}
        description={startInWords(tournament)}
        no="Not Yet"
        yes="Start"
        busy={isPending}
        onNo={close}
        onYes={advance}
      />
      <ConfirmDialog
        open={dialog === 'time'}
        title="Call time?"
        description={callInWords(tournament, Date.now() - ahead)}
        no="Not Yet"
        yes="Call Time"
        busy={isPending}
        onNo={close}
        onYes={() => make({ type: 'call-time' })}
      />
      {dialog === 'format' && <FormatDialog onClose={close} />}
    </Panel>
  );
}
