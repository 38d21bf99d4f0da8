import { type Entry, type Journal, replay } from '@42/room';
import { readJson, writeJson } from '../../app/browser-storage.ts';

const VERSION = 1;

/** The stored log, if there is one that can be replayed. */
export const storedLog = (key: string): Entry[] | undefined =>
  readJson(key, ({ entries }: { entries: Entry[] }) => replay(entries) && entries);

/** A room's log in the browser. With no key, or if the browser stores nothing, it lasts as long as the page. */
export function localJournal(opening: readonly Entry[], key?: string): Journal {
  let log = [...opening];
  const save = () => key && writeJson(key, { version: VERSION, entries: log });

  /** Another tab may have played on in the same room. */
  function refresh(): void {
    const stored = key ? readJson(key, ({ entries }: { entries: Entry[] }) => [...entries]) : undefined;
    if (stored && stored.length > log.length && JSON.stringify(stored[0]) === JSON.stringify(log[0])) log = stored;
  }

  save();
  return {
    async append({ entry }) {
      refresh();
      if (entry.seq !== log.length + 1) return false;
      log.push(entry);
      save();
      return true;
    },
    async readAfter(seq) {
      refresh();
      return log.slice(seq);
    },
  };
}
