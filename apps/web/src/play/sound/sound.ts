import { useEffect } from 'react';
import { type Cue, watchCues } from '../../ui/cues.ts';
import { currentToast, watchToasts } from '../../ui/toast.ts';
import { currentPreferences, type Preferences, watchPreferences } from '../storage/preferences.ts';
import type { Effect } from './effects.ts';
import { createMixer, type Mixer } from './mixer.ts';
import type { Music } from './music.ts';

const FOR_CUE: Record<Cue, Effect> = { open: 'modal-open', close: 'modal-close', 'pick-up': 'domino-pickup' };
const FOR_TOAST = { default: 'success', destructive: 'error', notice: undefined } as const;

let mixer: Mixer | undefined;
let wantedMusic: Music | undefined;
let unsavedVolumes: Preferences | undefined;

function adjust(): void {
  mixer?.setVolumes(unsavedVolumes ?? currentPreferences());
  mixer?.playMusic(document.hidden ? undefined : wantedMusic);
}

/** Silent until the first gesture. The delay is in seconds. */
export const playSound = (effect: Effect, delay = 0): void => mixer?.playEffect(effect, delay);

/** Lets the player hear volumes before saving them. Returns a function that puts the saved ones back. */
export function tryVolumes(settings: Preferences): () => void {
  unsavedVolumes = settings;
  adjust();
  return () => {
    unsavedVolumes = undefined;
    adjust();
  };
}

/** Plays the piece while the component is mounted and the tab is in sight. */
export function useMusic(piece: Music): void {
  useEffect(() => {
    wantedMusic = piece;
    adjust();
    return () => {
      wantedMusic = undefined;
      adjust();
    };
  }, [piece]);
}

function wake(): void {
  mixer ??= createMixer();
  mixer.wake();
  adjust();
}

/** Call it once: it gives buttons, dialogs and toasts their sounds. */
export function listenForSounds(): void {
  // Every gesture, not only the first, because a phone suspends sound whenever it is locked.
  for (const gesture of ['click', 'keydown', 'touchend']) document.addEventListener(gesture, wake, { capture: true });
  document.addEventListener('visibilitychange', adjust);
  document.addEventListener(
    'click',
    ({ target }) => {
      if (
        target instanceof Element &&
        target.closest('button:not([data-domino]), a, input[type=radio], input[type=checkbox]')
      )
        playSound('button-click');
    },
    { capture: true },
  );
  watchPreferences(adjust);
  watchCues((cue) => playSound(FOR_CUE[cue]));
  watchToasts(() => {
    const toast = currentToast();
    const effect = toast?.open && FOR_TOAST[toast.variant ?? 'default'];
    if (effect) playSound(effect);
  });
}
