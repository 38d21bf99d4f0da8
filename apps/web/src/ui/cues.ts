/** Something that the interface did, for whoever gives it a sound. */
export type Cue = 'open' | 'close' | 'pick-up';

const listeners = new Set<(cue: Cue) => void>();

export function cue(name: Cue): void {
  for (const listener of listeners) listener(name);
}

export function watchCues(listener: (cue: Cue) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
