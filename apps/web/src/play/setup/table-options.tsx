import { PRESETS } from '@42/engine';
import type { Preset } from '@42/room';
import { Checkbox } from '../../ui/checkbox.tsx';
import { FormError } from '../../ui/form-error.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { HouseRules } from './house-rules.tsx';
import { type ChangeSetup, outcomeOf, type Setup } from './setup.ts';

const MARKS = [
  { value: 1, label: '1', hint: 'One hand' },
  { value: 3, label: '3', hint: '5–10 min' },
  { value: 5, label: '5', hint: '10–15 min' },
  { value: 7, label: '7', hint: '15–25 min' },
];

const DIFFICULTIES = [
  { value: 'easy', label: 'Conservative', hint: 'A fair beginner' },
  { value: 'challenging', label: 'Aggressive', hint: 'Plays to win' },
] as const;

const PRESET_OPTIONS: { value: Preset; label: string; hint: string }[] = [
  { value: 'classic', label: 'Classic', hint: 'Straight 42' },
  { value: 'tournament', label: 'Tournament', hint: 'No help' },
  { value: 'family', label: 'Family', hint: 'Nello and all' },
];

export function TableOptions({ setup, onChange }: { setup: Setup; onChange: ChangeSetup }) {
  const { preset = 'classic', marksToWin, scoring, handEnds } = setup.rules;
  const usual = PRESETS[preset];
  const earlyEnd = usual.handEnds === 'after-seven' ? 'when-set' : usual.handEnds;
  const { conflict } = outcomeOf(setup);
  return (
    <div className="grid gap-3">
      {scoring !== 'points' && (
        <Segmented
          label="Marks to win"
          options={MARKS}
          value={marksToWin ?? usual.marksToWin}
          onChange={(marks) => onChange({ rules: { ...setup.rules, marksToWin: marks } })}
        />
      )}
      <Segmented
        label="AI difficulty"
        options={DIFFICULTIES}
        value={setup.difficulty}
        onChange={(difficulty) => onChange({ difficulty })}
      />
      <Segmented
        label="Rules"
        options={PRESET_OPTIONS}
        value={preset}
        onChange={(chosen) => onChange({ rules: { preset: chosen, marksToWin } })}
      />
      <Checkbox
        label="Auto-end"
        hint="End the hand as soon as the bidder is set."
        checked={(handEnds ?? usual.handEnds) !== 'after-seven'}
        onChange={(isOn) => onChange({ rules: { ...setup.rules, handEnds: isOn ? earlyEnd : 'after-seven' } })}
      />
      <HouseRules choice={setup.rules} onChange={(rules) => onChange({ rules })} />
      <FormError>{conflict}</FormError>
    </div>
  );
}
