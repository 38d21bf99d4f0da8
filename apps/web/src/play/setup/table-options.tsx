import { type Preset, type RuleChoice, settingsFor } from '@42/room';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Fold } from '../../ui/fold.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { HouseRules } from './house-rules.tsx';
import { LEVEL_OPTIONS } from './levels.ts';
import type { ChangeSetup, Setup } from './setup.ts';
import { houseRulesInWords, setupInWords } from './setup-words.ts';
import { SoloLevels } from './solo-levels.tsx';
import { autoEndOf, withPreset } from './with-preset.ts';

const MARKS = [
  { value: 1, label: '1', hint: 'One hand' },
  { value: 3, label: '3', hint: '5–10 min' },
  { value: 5, label: '5', hint: '10–15 min' },
  { value: 7, label: '7', hint: '15–25 min' },
];

const SCORING = [
  { value: 'marks', label: 'Marks' },
  { value: 'points', label: 'Points to 250' },
] as const;

const PRESET_OPTIONS: { value: Preset; label: string; hint: string }[] = [
  { value: 'classic', label: 'Classic', hint: 'Straight 42' },
  { value: 'tournament', label: 'Tournament', hint: 'No help' },
  { value: 'family', label: 'Family', hint: 'Nello and all' },
];

interface TableOptionsProps {
  setup: Setup;
  onChange: ChangeSetup;
  /** Someone who plays alone can give each bot its own level. */
  isSolo?: boolean;
}

/** The choices of a match's length and the bots' strength. The others are folded under a summary of the rules. */
export function TableOptions({ setup, onChange, isSolo = false }: TableOptionsProps) {
  const { preset = 'classic' } = setup.rules;
  const { rules: usual, hints: usualHints } = settingsFor({ preset });
  const { marksToWin = usual.marksToWin, scoring = usual.scoring, handEnds = usual.handEnds } = setup.rules;
  const change = (changes: RuleChoice) => onChange({ rules: { ...setup.rules, ...changes } });
  const changes = houseRulesInWords(setup);
  const partner = setup.soloLevels?.south;
  return (
    <div className="grid grid-cols-1 gap-3">
      {scoring === 'marks' && (
        <Segmented
          label="Marks to win"
          options={MARKS}
          value={marksToWin}
          onChange={(marks) => change({ marksToWin: marks })}
        />
      )}
      <Segmented
        label="AI difficulty"
        options={LEVEL_OPTIONS}
        value={setup.difficulty}
        onChange={(difficulty) => onChange({ difficulty, soloLevels: partner && { south: partner } })}
      />
      <Fold title="Rules and options" line={setupInWords(setup, isSolo)}>
        <Segmented
          label="Rules"
          options={PRESET_OPTIONS}
          value={changes.length > 0 ? undefined : preset}
          onChange={(chosen) => onChange({ rules: withPreset(setup.rules, chosen) })}
        />
        <Segmented label="Scoring" options={SCORING} value={scoring} onChange={(way) => change({ scoring: way })} />
        <Checkbox
          label="Rated match"
          hint="No hints or take-backs. It moves the ratings of those who are signed in."
          checked={!(setup.rules.hints ?? usualHints)}
          onChange={(isOn) => change({ hints: !isOn })}
        />
        <Checkbox
          label="Auto-end"
          hint={
            scoring === 'marks'
              ? 'End the hand as soon as the bidder is set.'
              : 'Only for bids of 42 or more. Below that every point is scored, so all seven tricks are played.'
          }
          checked={handEnds !== 'after-seven'}
          onChange={(isOn) => change({ handEnds: isOn ? autoEndOf(preset) : 'after-seven' })}
        />
        {isSolo && <SoloLevels setup={setup} onChange={onChange} />}
        <HouseRules choice={setup.rules} onChange={(rules) => onChange({ rules })} />
      </Fold>
      {changes.length > 0 && (
        <div role="status" className="rounded-xl bg-raised p-3">
          <b>{PRESET_OPTIONS.find(({ value }) => value === preset)?.label}, with your house rules</b>
          {changes.map((words) => (
            <p key={words}>{words}</p>
          ))}
        </div>
      )}
    </div>
  );
}
