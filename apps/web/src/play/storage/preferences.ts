import type { Speed } from '@42/room';
import { useSyncExternalStore } from 'react';
import { readJson, writeJson } from './browser-storage.ts';

export interface Preferences {
  readonly enabled: boolean;
  /** Each volume is from 0 to 1. */
  readonly masterVolume: number;
  readonly sfxVolume: number;
  readonly musicVolume: number;
  readonly tableSpeed: Speed;
  /** Whether to show the trumps and count that are still out. */
  readonly tracker: boolean;
  readonly largePrint: boolean;
}

const KEY = 'audio-settings';
const VERSION = 1;

export const DEFAULT_PREFERENCES: Preferences = {
  enabled: true,
  masterVolume: 0.7,
  sfxVolume: 0.8,
  musicVolume: 0.5,
  tableSpeed: 'normal',
  tracker: false,
  largePrint: false,
};

export const SPEED_NAMES: Record<Speed, string> = { relaxed: 'Relaxed', normal: 'Normal', brisk: 'Brisk' };

const isVolume = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;

const IS_VALID: Record<keyof Preferences, (value: unknown) => boolean> = {
  enabled: (value) => typeof value === 'boolean',
  tracker: (value) => typeof value === 'boolean',
  largePrint: (value) => typeof value === 'boolean',
  masterVolume: isVolume,
  sfxVolume: isVolume,
  musicVolume: isVolume,
  tableSpeed: (value) => typeof value === 'string' && Object.hasOwn(SPEED_NAMES, value),
};

/** Keeps each value that makes sense, and takes the default for the rest. */
export function readPreferences(): Preferences {
  const kept = readJson(KEY, (stored: Record<string, unknown>) =>
    Object.entries(IS_VALID).flatMap(([name, isValid]) => (isValid(stored[name]) ? [[name, stored[name]]] : [])),
  );
  return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(kept ?? []) };
}

const listeners = new Set<() => void>();
let preferences = readPreferences();

function adopt(next: Preferences): void {
  preferences = next;
  for (const listener of listeners) listener();
}

window.addEventListener('storage', ({ key }) => key === KEY && adopt(readPreferences()));

export const currentPreferences = (): Preferences => preferences;

/** False if the browser refuses to store them. They then hold until the page is closed. */
export function savePreferences(next: Preferences): boolean {
  adopt(next);
  return writeJson(KEY, { version: VERSION, ...next });
}

export function watchPreferences(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const usePreferences = (): Preferences => useSyncExternalStore(watchPreferences, currentPreferences);

export const setLargePrint = (largePrint: boolean): void => void savePreferences({ ...preferences, largePrint });

/** Call it once: it keeps the page's print the size that the player wants. */
export function followLargePrint(): void {
  const follow = () => void document.documentElement.toggleAttribute('data-large-print', preferences.largePrint);
  watchPreferences(follow);
  follow();
}
