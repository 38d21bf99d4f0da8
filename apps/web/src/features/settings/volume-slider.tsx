import { useId } from 'react';

interface VolumeSliderProps {
  label: string;
  /** From 0 to 1. */
  volume: number;
  onChange: (volume: number) => void;
}

export function VolumeSlider({ label, volume, onChange }: VolumeSliderProps) {
  const id = useId();
  const percent = Math.round(volume * 100);
  return (
    <div className="flex flex-wrap items-center gap-x-1">
      <label htmlFor={id} className="w-[7.5em]">
        {label}
      </label>
      <div className="flex grow basis-36 items-center gap-x-1">
        <input
          id={id}
          type="range"
          min={0}
          max={100}
          step={10}
          value={percent}
          aria-valuetext={`${percent}%`}
          onChange={(event) => onChange(event.target.valueAsNumber / 100)}
          className="h-11 w-0 grow cursor-pointer rounded-lg accent-deep-accent"
        />
        <span aria-hidden="true" className="w-[2.75em] text-right font-display">
          {percent}%
        </span>
      </div>
    </div>
  );
}
