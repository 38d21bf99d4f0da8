import { type Entry, isFreshStart, type Journal, replay } from '@42/room';
import { readJson, writeJson } from '../storage/browser-storage.ts';

/** From version 2 the entries begin at the last fresh start, which need not be the first. */
const VERSION = 2;

/** The stored log, if there is one that can be replayed. */
export const storedLog = (key: string): Entry[] | undefined =>
  readJson(key, ({ entries }: { entries: Entry[] }) => replay(entries) && entries);

const lastSeq = (log: readonly Entry[]) => log.at(-1)?.seq ?? 0;

const birthOf = (log: readonly Entry[]) => replay(log.slice(0, 1)).createdAt;

/** A room's log in the browser. With no key, or if the browser stores nothing, it lasts as long as the page. */
export function localJournal(opening: readonly Entry[], key?: string): Journal {
  let log = [...opening];

  /** A tab that was left open must not put its room back over one that was opened since. */
  function save(): void {
    const isNewer = (stored: Entry[]) => (birthOf(stored) - birthOf(log) || lastSeq(stored) - lastSeq(log)) > 0;
    if (key && !readJson(key, ({ entries }: { entries: Entry[] }) => isNewer(entries)))
      writeJson(key, { version: VERSION, entries: log });
  }

  /** Another tab may have played on in the same room. */
  function refresh(): void {
    const isAhead = (stored: Entry[]) => lastSeq(stored) > lastSeq(log) && birthOf(stored) === birthOf(log);
    log = (key && readJson(key, ({ entries }: { entries: Entry[] }) => isAhead(entries) && entries)) || log;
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
