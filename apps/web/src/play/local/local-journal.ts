import { type Entry, isFreshStart, type Journal, replay } from '@42/room';
import type { StorageKey } from '../storage/browser-storage.ts';

export type LogKey = StorageKey<{ entries: readonly Entry[] }>;

/** The stored log, if there is one that can be replayed. */
export const storedLog = (key: LogKey): readonly Entry[] | undefined =>
  key.read(({ entries }) => replay(entries))?.entries;

const lastSeq = (log: readonly Entry[]) => log.at(-1)?.seq ?? 0;

const creationTimeOf = (log: readonly Entry[]) => replay(log.slice(0, 1)).createdAt;

/** A room's log in the browser. With no key, or if the browser stores nothing, it lasts as long as the page. */
export function localJournal(opening: readonly Entry[], key?: LogKey): Journal {
  let log = opening;
  const readStored = () => key?.read(({ entries }) => creationTimeOf(entries))?.entries;

  /** A tab that was left open must not overwrite a newer room that another tab has stored since. */
  function save(): void {
    const stored = readStored();
    const isNewer = stored && (creationTimeOf(stored) - creationTimeOf(log) || lastSeq(stored) - lastSeq(log)) > 0;
    if (!isNewer) key?.write({ entries: log });
  }

  /** Another tab may have played on in the same room. */
  function refresh(): void {
    const stored = readStored();
    if (stored && lastSeq(stored) > lastSeq(log) && creationTimeOf(stored) === creationTimeOf(log)) log = stored;
  }

  save();
  return {
    async append({ entry }) {
      refresh();
      if (entry.seq !== lastSeq(log) + 1) return false;
      log = isFreshStart(entry) ? [entry] : [...log, entry];
      save();
      return true;
    },
    async readAfter(seq) {
      refresh();
      return log.filter((entry) => entry.seq > seq);
    },
  };
}
