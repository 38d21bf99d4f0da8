import { clip, LIMITS } from '@42/protocol';
import { type FormatChoice, withDefaults } from '@42/tournament';
import { useState } from 'react';
import { Segmented } from '../../../ui/segmented.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { formatInWords } from '../words.ts';
import { DayField } from './day-field.tsx';
import { MoreChoices } from './more-choices.tsx';
import { NAMED_FORMATS } from './named-formats.ts';
import { NumberField } from './number-field.tsx';

export interface Plan {
  readonly name: string;
  readonly format: FormatChoice;
}

const VENUES = [
  { value: 'hall', label: 'In a hall', hint: 'Real dominoes' },
  { value: 'online', label: 'Online', hint: 'At our tables' },
] as const;

const OPTIONS = NAMED_FORMATS.map(({ name, hint }, value) => ({ value, label: name, hint }));

/** A new tournament starts from a named format. */
export function FormatFields({
  plan,
  isNew,
  onChange,
}: {
  plan: Plan;
  isNew?: boolean;
  onChange: (plan: Plan) => void;
}) {
  const [named, setNamed] = useState(0);
  const format = withDefaults(plan.format);
  const { venue, qualifying, bracket, duplicate, league, mixer } = format;
  const change = (changes: Partial<FormatChoice>) => onChange({ ...plan, format: { ...plan.format, ...changes } });

  function pick(index: number) {
    const { shape } = NAMED_FORMATS[index] ?? {};
    setNamed(index);
    change({ ...shape, ...(shape?.duplicate && { venue: 'online', minutes: null }) });
  }

  return (
    <>
      <TextField
        label={`${league ? 'League' : mixer ? 'Mixer' : 'Tournament'}'s name`}
        required
        value={plan.name}
        onChange={({ target }) => onChange({ ...plan, name: clip(target.value, LIMITS.title) })}
      />
      {isNew && (
        <Segmented
          label="Format"
          className="[&_label]:min-w-0 [&_label]:basis-full"
          options={OPTIONS}
          value={named}
          onChange={pick}
        />
      )}
      {isNew && !duplicate && (
        <Segmented
          label="Where"
          options={VENUES}
          value={venue}
          onChange={(where) => change({ venue: where, minutes: null, mixer: mixer && { rounds: mixer.rounds } })}
        />
      )}
      <div className="grid auto-cols-fr grid-flow-col gap-3 empty:hidden">
        {duplicate && (
          <NumberField
            label="Deals"
            value={duplicate.deals}
            onChange={(deals = 0) => change({ duplicate: { deals } })}
          />
        )}
        {qualifying && (
          <NumberField
            label="Rounds"
            value={qualifying.rounds}
            onChange={(rounds = 0) => change({ qualifying: { ...qualifying, rounds } })}
          />
        )}
        {mixer && (
          <NumberField
            label="Rounds"
            value={mixer.rounds}
            onChange={(rounds = 0) => change({ mixer: { ...mixer, rounds } })}
          />
        )}
        {league && (
          <>
            <NumberField
              label="Rounds"
              value={league.rounds}
              onChange={(rounds = 0) => change({ league: { ...league, rounds } })}
            />
            <NumberField
              label="Days between rounds"
              value={league.everyDays}
              onChange={(everyDays) => change({ league: { ...league, everyDays } })}
            />
          </>
        )}
        {qualifying && bracket && (
          <NumberField
            label="Teams that go on"
            blank="All"
            value={bracket.size}
            onChange={(size) => change({ bracket: { ...bracket, size } })}
          />
        )}
      </div>
      {league && (
        <DayField
          label="First day"
          hint="Leave it empty to begin on the day that you start the league."
          value={league.firstDay}
          onChange={(firstDay) => change({ league: { ...league, firstDay } })}
        />
      )}
      <MoreChoices format={format} onChange={change} />
      <p role="status" className="leading-snug">
        {formatInWords(format)}
      </p>
    </>
  );
}
