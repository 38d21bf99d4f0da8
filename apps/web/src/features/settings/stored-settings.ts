import type { Speed } from '@42/room';
import { readJson, writeJson } from '../../app/browser-storage.ts';

export interface StoredSettings {
  readonly enabled: boolean;
  /** Each volume is from 0 to 1. */
  readonly masterVolume: number;
  readonly sfxVolume: number;
  readonly musicVolume: number;
  readonly tableSpeed: Speed;
  /** Whether to show the trumps and count that are still out. */
  readonly tracker: boolean;
}

const KEY = 'audio-settings';
const VERSION = 1;

export const DEFAULT_SETTINGS: StoredSettings = {
  enabled: true,
  masterVolume: 0.7,
  sfxVolume: 0.8,
  musicVolume: 0.5,
  tableSpeed: 'normal',
  tracker: false,
};

export const SPEED_NAMES: Record<Speed, string> = { relaxed: 'Relaxed', normal: 'Normal', brisk: 'Brisk' };

const isVolume = (value: unknown) => typeof value === 'number' && value >= 0 && value <= 1;

const IS_SOUND: Record<keyof StoredSettings, (value: unknown) => boolean> = {
  enabled: (value) => typeof value === 'boolean',
  tracker: (value) => typeof value === 'boolean',
  masterVolume: isVolume,
  sfxVolume: isVolume,
  musicVolume: isVolume,
  tableSpeed: (value) => typeof value === 'string' && Object.hasOwn(SPEED_NAMES, value),
};

/** Keeps each value that makes sense, and takes the default for the rest. */
export function readSettings(): StoredSettings {
  const kept = readJson(KEY, (stored: Record<string, unknown>) =>
    Object.entries(IS_SOUND).flatMap(([name, isSound]) => (isSound(stored[name]) ? [[name, stored[name]]] : [])),
  );
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(kept ?? []) };
}

const listeners = new Set<() => void>();
let settings = readSettings();

function adopt(next: StoredSettings): void {
  settings = next;
  for (const listener of listeners) listener();
}

window.addEventListener('storage', ({ key }) => key === KEY && adopt(readSettings()));

export const currentSettings = (): StoredSettings => settings;

/** False if the browser refuses to store them. They then hold until the page is closed. */
export function saveSettings(next: StoredSettings): boolean {
  adopt(next);
  return writeJson(KEY, { version: VERSION, ...next });
}

export function watchSettings(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
