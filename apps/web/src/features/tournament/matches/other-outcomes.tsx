import { hasSchedule, partnersChange, type TournamentMatch } from '@42/tournament';
import { useState } from 'react';
import { Link } from 'wouter';
import { Button, buttonClass } from '../../../ui/button.tsx';
import { useDesk, useDirectorChange } from '../desk.tsx';
import { DayField } from '../format/day-field.tsx';
import { NumberField } from '../format/number-field.tsx';
import { sideName } from '../words.ts';

interface OtherOutcomesProps {
  match: TournamentMatch;
  onSubstitute: () => void;
  onDone: () => void;
}

/** What else a director may do about a match. */
export function OtherOutcomes({ match, onSubstitute, onDone }: OtherOutcomesProps) {
  const { tournament } = useDesk();
  const { id, teams, sitting } = match;
  const [table, setTable] = useState(sitting?.table);
  const [day, setDay] = useState(match.day);
  const { format } = tournament;
  const { make, isPending } = useDirectorChange({ onDone });
  const look = { variant: 'secondary', size: 'sm', className: 'wrap-anywhere', disabled: isPending } as const;
  return (
    <details className="rounded-xl bg-raised px-3">
      <summary className="min-h-11 cursor-pointer content-center font-display text-lg">More</summary>
      <div className="grid grid-cols-1 gap-2 pb-3">
        {hasSchedule(format) && (
          <>
            <DayField label="Day" value={day} onChange={setDay} />
            {day && day !== match.day && (
              <Button {...look} variant="primary" onClick={() => make({ type: 'move-match', match: id, teams, day })}>
                Move the Match
              </Button>
            )}
            <Button {...look} onClick={onSubstitute}>
              Name a Substitute
            </Button>
          </>
        )}
        {partnersChange(format) && !sitting?.isAbandoned && (
          <Button {...look} onClick={() => make({ type: 'call-off', match: id, teams })}>
            Call Off the Game
          </Button>
        )}
        {sitting?.room && (
          <Link href={`/game/${sitting.room.code}`} className={buttonClass(look)}>
            Watch the Table
          </Link>
        )}
        {!partnersChange(format) &&
          ([0, 1] as const).map((side) => (
            <Button
              key={side}
              {...look}
              onClick={() => make({ type: 'forfeit', match: id, teams, team: teams[side] ?? '' })}
            >
              {sideName(tournament, match, side)} Forfeits
            </Button>
          ))}
        {sitting?.games[0] && (
          <Button {...look} onClick={() => make({ type: 'clear-score', match: id, teams })}>
            Erase the Score
          </Button>
        )}
        <NumberField label="Table number" value={table} onChange={setTable} />
        {table !== undefined && table !== sitting?.table && (
          <Button {...look} onClick={() => make({ type: 'set-table', match: id, table })}>
            Move to Table {table}
          </Button>
        )}
      </div>
    </details>
  );
}
