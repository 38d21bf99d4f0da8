import { useId } from 'react';
import { LevelSelect } from './level-select.tsx';
import { type ChangeSetup, type Setup, SOLO_BOTS } from './setup.ts';

/** Each bot's own level, for someone who plays alone. */
export function SoloLevels({ setup, onChange }: { setup: Setup; onChange: ChangeSetup }) {
  const { difficulty, soloLevels = {} } = setup;
  const id = useId();
  return (
    <div className="grid gap-1">
      {SOLO_BOTS.map(([seat, label]) => (
        <div key={seat} className="flex flex-wrap items-center justify-between gap-x-3">
          <label htmlFor={id + seat}>{label}</label>
          <LevelSelect
            id={id + seat}
            value={soloLevels[seat] ?? difficulty}
            onChange={(level) => onChange({ soloLevels: { ...soloLevels, [seat]: level } })}
          />
        </div>
      ))}
    </div>
  );
}
