import type { Commit, Entry } from '@42/room';
import { and, eq, gt } from 'drizzle-orm';
import type { Database, Db } from '../db/database.ts';
import { roomEntries } from './schema.ts';

/** What else a commit changes, such as statistics and coins. It is written in the entry's own transaction. */
export type Consequences = (commit: Commit) => ((transaction: Db) => Promise<void>) | undefined;

export interface RoomLog {
  readAfter(code: string, seq: number): Promise<Entry[]>;
  /** False if the code is taken. */
  begin(code: string, entry: Entry): Promise<boolean>;
  /** False if the entry's place in the log is taken. */
  append(commit: Commit): Promise<boolean>;
  /** Tells of each entry that this node appends, once it is stored. */
  watch(listener: (code: string, seq: number) => void): void;
}

type Row = typeof roomEntries.$inferInsert;

interface Waiting {
  readonly row: Row;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

const MOST_ROWS = 1000;

/** One text for any number of rows, which go in in the order given. It returns the rooms whose rows did. */
const INSERT_MANY = `
  insert into room_entries select * from jsonb_populate_recordset(null::room_entries, $1::text::jsonb)
  on conflict do nothing returning room`;

/** False if its place is taken. */
async function insert(db: Db, row: Row): Promise<boolean> {
  return (
    (await db.insert(roomEntries).values(row).onConflictDoNothing().returning({ seq: roomEntries.seq })).length > 0
  );
}

export function openRoomLog({ db, prepared }: Database, consequencesOf: Consequences): RoomLog {
  const waiting: Waiting[] = [];
  const listeners: ((code: string, seq: number) => void)[] = [];
  let isWriting = false;

  /** Whatever arrives during one insert goes in the next, so a busy server makes fewer and bigger ones. */
  async function writeWaiting(): Promise<void> {
    isWriting = true;
    while (waiting.length > 0) {
      // Sorted, so that two nodes with the same rooms in hand cannot deadlock.
      const batch = waiting.splice(0, MOST_ROWS).sort((one, other) => (one.row.room < other.row.room ? -1 : 1));
      const rows = batch.map(({ row }) => row);
      try {
        const stored = new Set<string>();
        for (const { room } of await prepared<Pick<Row, 'room'>>(INSERT_MANY, JSON.stringify(rows))) stored.add(room);
        for (const { row, resolve } of batch) resolve(stored.has(row.room));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isWriting = false;
  }

  function store(commit: Commit): Promise<boolean> {
    const { version, seq, events } = commit.entry;
    const row = { room: commit.after.code, version, seq, events };
    const writeConsequences = consequencesOf(commit);
    if (writeConsequences) {
      return db.transaction(async (transaction) => {
        const isStored = await insert(transaction, row);
        if (isStored) await writeConsequences(transaction);
        return isStored;
      });
    }
    return new Promise((resolve, reject) => {
      waiting.push({ row, resolve, reject });
      if (!isWriting) void writeWaiting();
    });
  }

  return {
    readAfter: (code, seq) =>
      db
        .select({ version: roomEntries.version, seq: roomEntries.seq, events: roomEntries.events })
        .from(roomEntries)
        .where(and(eq(roomEntries.room, code), gt(roomEntries.seq, seq)))
        .orderBy(roomEntries.seq),

    begin: (code, entry) => insert(db, { room: code, ...entry }),

    async append(commit) {
      const isStored = await store(commit);
      if (isStored) for (const listener of listeners) listener(commit.after.code, commit.entry.seq);
      return isStored;
    },

    watch: (listener) => void listeners.push(listener),
  };
}
