// This browser's copy of the person's study log. Every screen reads it and writes to it, with or without a network.

import { keptEntries, keyOfEntry, type StudyEntry, type StudyEntryOf, studyEntrySchema } from '@42/protocol';
import { createSignal } from '../../ui/signal.ts';
import { STORAGE } from '../storage/keys.ts';
import { dropRelease2, entriesOfRelease2 } from './release-2.ts';

/** Each entry once, from the earliest. */
export type StudyLog = readonly StudyEntry[];

interface Parts {
  readonly saved: StudyLog;
  readonly unsent: StudyLog;
}

const changed = createSignal();

/** Where the log lives for as long as the browser refuses to store it. */
let inMemory: Parts | undefined;
let lastShown: StudyLog | undefined;

/** Drops any damaged entry, and keeps the others. */
const validEntries = (entries: readonly unknown[] = []): StudyEntry[] =>
  entries.flatMap((entry) => studyEntrySchema.safeParse(entry).data ?? []);

/** Storage is read afresh each time, since another tab may have written to it. */
const savedEntries = (): StudyLog => inMemory?.saved ?? validEntries(STORAGE.studySaved.read()?.entries);

export const unsentEntries = (): StudyLog =>
  inMemory?.unsent ??
  keptEntries(validEntries([...(STORAGE.studyUnsent.read()?.entries ?? []), ...entriesOfRelease2()]));

export const studyLog = (): StudyLog => keptEntries([...savedEntries(), ...unsentEntries()]);

export const entriesOf = <Kind extends StudyEntry['kind']>(log: StudyLog, kind: Kind) =>
  log.filter((entry): entry is StudyEntryOf<Kind> => entry.kind === kind);

function announce(): void {
  lastShown = undefined;
  changed.emit();
}

/** What is saved is written first, so that an entry on its way from one key to the other is always in one of them. */
function write({ saved, unsent }: Parts): void {
  const isStored = STORAGE.studySaved.write({ entries: saved }) && STORAGE.studyUnsent.write({ entries: unsent });
  inMemory = isStored ? undefined : { saved, unsent };
  if (isStored) dropRelease2();
  if (isStored && unsent.length === 0) STORAGE.studyUnsent.remove();
  announce();
}

function without(log: StudyLog, others: StudyLog): StudyLog {
  const keys = new Set(others.map(keyOfEntry));
  return log.filter((entry) => !keys.has(keyOfEntry(entry)));
}

/** Returns false if the log has the entry already. */
export function addToLog(entry: StudyEntry): boolean {
  if (without([entry], studyLog()).length === 0) return false;
  write({ saved: savedEntries(), unsent: [...unsentEntries(), entry] });
  return true;
}

/** Notes that the server has stored these entries. */
export const markSaved = (entries: StudyLog): void =>
  write({ saved: keptEntries([...savedEntries(), ...entries]), unsent: without(unsentEntries(), entries) });

/** Takes in the server's whole log. Whatever it lacks is to be sent, even if it was once saved, as before a restore. */
export function adoptServersLog(entries: readonly unknown[]): void {
  const saved = keptEntries(validEntries(entries));
  write({ saved, unsent: without(keptEntries([...saved, ...studyLog()]), saved) });
}

/** The log as a screen shows it, which keeps its identity until it changes. */
export function shownLog(): StudyLog {
  lastShown ??= studyLog();
  return lastShown;
}

export const watchLog = changed.watch;

window.addEventListener('storage', ({ key }) => {
  if (key === STORAGE.studySaved.name || key === STORAGE.studyUnsent.name) announce();
});
