import { RuleError } from '@42/engine';
import { capital } from '@42/engine/internal';
import { clip, LIMITS } from '@42/protocol';
import { type BotLevels, type Difficulty, type RoomSettings, type RuleChoice, settingsFor } from '@42/room';
import { useState } from 'react';
import { useMe } from '../account/use-me.ts';
import { STORAGE } from '../storage/keys.ts';

/** What a player chooses before a match. The last choice is remembered. */
export interface Setup {
  readonly name: string;
  readonly difficulty: Difficulty;
  readonly soloLevels?: BotLevels;
  readonly rules: RuleChoice;
}

export const SOLO_BOTS = [
  ['south', 'Your partner'],
  ['east', 'Opponent on your left'],
  ['west', 'Opponent on your right'],
] as const;

export function storedSetup(): Setup {
  const stored = STORAGE.setup.read(({ rules }) => settingsFor(rules));
  if (!stored) return { name: '', difficulty: 'challenging', rules: {} };
  return { ...stored, name: clip(stored.name.trim(), LIMITS.name) };
}

/** For a table that asks for no name. */
export const nameOrPlayer = (name: string): string => name.trim() || 'Player';

export const storeName = (name: string): void => void STORAGE.setup.write({ ...storedSetup(), name });

/** The table's settings, or the reason that the chosen rules cannot go together. */
export function resolveSetup({ rules, difficulty }: Setup): { settings?: RoomSettings; conflict?: string } {
  try {
    return { settings: settingsFor(rules, difficulty) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { conflict: `${capital(error.message)}.` };
  }
}

/** A name that is too long for a seat is cut down to its first word. */
function nameFromProvider(name: string): string {
  const [first = ''] = name.split(' ');
  return clip(name, LIMITS.name) === name ? name : clip(first, LIMITS.name);
}

export type ChangeSetup = (changes: Partial<Setup>) => void;

export function useSetup(): [Setup, ChangeSetup] {
  const [chosen, setSetup] = useState(storedSetup);
  const [hasTypedName, setTypedName] = useState(false);
  const user = useMe().data?.user;
  const known = user?.username ?? (chosen.name || nameFromProvider(user?.name ?? ''));
  const setup = hasTypedName ? chosen : { ...chosen, name: known };

  function change(changes: Partial<Setup>) {
    const next = { ...setup, ...changes };
    setSetup(next);
    if ('name' in changes) setTypedName(true);
    if (!resolveSetup(next).conflict) STORAGE.setup.write(next);
  }
  return [setup, change];
}
