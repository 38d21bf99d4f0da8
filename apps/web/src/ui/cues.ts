import { createSignal } from './signal.ts';

/** Something that the interface did, which the sound module may play a sound for. */
export type Cue = 'open' | 'close' | 'pick-up';

const cues = createSignal<Cue>();

export function cue(name: Cue): void {
  cues.emit(name);
}

export const watchCues = cues.watch;
