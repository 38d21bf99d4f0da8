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
    <div className="grid grid-cols-[7.5rem_minmax(0,1fr)_2.75rem] items-center gap-1">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        max={100}
        step={10}
        value={percent}
        aria-valuetext={`${percent}%`}
        onChange={(event) => onChange(event.target.valueAsNumber / 100)}
        className="h-11 cursor-pointer rounded-lg accent-[#9a6c12]"
      />
      <span aria-hidden="true" className="text-right font-display">
        {percent}%
      </span>
    </div>
  );
}
