import pLimit from 'p-limit';
import { afterCommit, transact } from '../../platform/db/after-commit.ts';
import { tell } from '../people/topic.ts';
import { claim, queueThePast, unreadAfter, unreadAheadOf } from './queue.ts';
import type { Reader, Reading } from './reader.ts';
import type { Unread } from './schema.ts';

/** One reader's work on its own queue. */
export interface QueueWorker {
  /** Reads those of the rows that are its own. It never fails: what is left unread is caught up with later. */
  read(rows: readonly Unread[]): Promise<void>;
  catchUp(): Promise<void>;
}

/** After this many failures the reader itself is likely to be broken, so it stops, and the next catch-up goes on from there. */
const MAX_FAILURES = 10;

/** The rest wait here, and not for a connection, where players' queries would have to wait behind them. */
const READS_AT_ONCE = 4;

export function queueWorker(
  parts: Reading,
  reader: Reader,
  signal: AbortSignal,
  onError: (error: unknown) => void,
): QueueWorker {
  const { db, bus } = parts;
  const inTurn = pLimit(READS_AT_ONCE);
  let isPastQueued = !reader.readsThePast;
  let lastTried: Unread | undefined;

  /** False if the row has to wait for others that are ahead of it, or for the next start. */
  async function readOne(row: Unread): Promise<boolean> {
    if (signal.aborted) return false;
    if (reader.needsOrder) {
      const ahead = isPastQueued && (await unreadAheadOf(db, row));
      if (!ahead) return false;
      for (const earlier of ahead) if (!(await readOne(earlier))) return false;
    }
    await transact(db, async (transaction) => {
      const result = await claim(transaction, row);
      if (!result) return;
      await reader.read({ ...parts, db: transaction }, result);
      if (result.kind !== 'hand') afterCommit(transaction, () => tell(bus, result.people, 'results'));
    });
    return true;
  }

  /** Resolves with whether it tried them all. */
  async function readEach(rows: AsyncIterable<Unread> | Iterable<Unread>): Promise<boolean> {
    let failures = 0;
    for await (const row of rows) {
      if (signal.aborted) return false;
      const isRead = await inTurn(readOne, row).catch((cause) => {
        onError(new Error(`the reader of ${reader.name} failed on ${row.result}`, { cause }));
        return false;
      });
      if (!isRead && ++failures === MAX_FAILURES) return false;
    }
    return true;
  }

  async function* restOfQueue(): AsyncGenerator<Unread> {
    for (;;) {
      const rows = await unreadAfter(db, reader.name, lastTried);
      if (rows.length === 0) return;
      for (const row of rows) {
        lastTried = row;
        yield row;
      }
    }
  }

  return {
    async read(rows) {
      await readEach(rows.filter((row) => row.reader === reader.name));
    },
    async catchUp() {
      while (!isPastQueued && !signal.aborted) isPastQueued = !(await queueThePast(db, reader));
      if (await readEach(restOfQueue())) lastTried = undefined;
    },
  };
}
