import { type Commit, type Entry, replay } from '@42/room';
import type { Bus } from '../../platform/bus.ts';
import type { Database } from '../../platform/db/database.ts';
import { resultsOf } from '../results/of-commit.ts';
import { followSeat } from '../results/people.ts';
import type { ResultReaders } from '../results/readers.ts';
import type { Result, Unread } from '../results/schema.ts';
import { changesRow, entriesAfter, rowFor } from './directory.ts';
import { roomStateOf } from './room-states.ts';
import type { RoomRow, RoomState } from './schema.ts';
import { announce } from './topics.ts';

export interface RoomLog {
  readAfter(code: string, seq: number): Promise<Entry[]>;
  /** False if the code is taken. */
  begin(code: string, entry: Entry): Promise<boolean>;
  /** False if the entry's place in the log is taken. */
  append(commit: Commit): Promise<boolean>;
  /** Tells of each entry that this node appends, once it is stored. */
  watch(listener: (commit: Commit) => void): void;
}

/** An entry, and what is stored if and only if it is. The fields of all of them are named as their columns are. */
interface Write extends Entry {
  readonly room: string;
  readonly state: RoomState;
  readonly row?: RoomRow;
  readonly results?: readonly Result[];
  readonly unread?: readonly Unread[];
}

interface Waiting {
  readonly write: Write;
  readonly resolve: (isStored: boolean) => void;
  readonly reject: (error: unknown) => void;
}

const MAX_WRITES = 1000;

/** One statement stores any number of writes, in the order given. It returns the rooms whose entries were stored. */
const INSERT_MANY = `
  with writes as (
    select * from jsonb_to_recordset($1::text::jsonb)
      as (room text, seq integer, version smallint, events jsonb, state jsonb, "row" jsonb, results jsonb, unread jsonb)
  ), stored as (
    insert into room_entries select room, seq, version, events from writes on conflict do nothing returning room, seq
  ), listed as (
    insert into rooms
    select listing.* from writes join stored using (room, seq), jsonb_populate_record(null::rooms, "row") listing
    where "row" is not null
    on conflict (code) do update set status = excluded.status, people = excluded.people, active = excluded.active,
      start = greatest(rooms.start, excluded.start), door = excluded.door, listing = excluded.listing,
      unfinished = excluded.unfinished, sitters = excluded.sitters, seen = coalesce(excluded.seen, rooms.seen)
  ), stated as (
    insert into room_states
    select latest.* from writes join stored using (room, seq), jsonb_populate_record(null::room_states, state) latest
    on conflict (code) do update set phase = excluded.phase, turn = excluded.turn, score = excluded.score,
      moved = excluded.moved, due = excluded.due
  ), resulted as (
    insert into results
    select result.* from writes join stored using (room, seq), jsonb_populate_recordset(null::results, results) result
    on conflict do nothing
  ), queued as (
    insert into unread_results
    select task.* from writes join stored using (room, seq), jsonb_populate_recordset(null::unread_results, unread) task
    on conflict do nothing
  )
  select room from stored`;

export function openRoomLog({ db, prepared }: Database, bus: Bus, readers: ResultReaders, pace?: number): RoomLog {
  const waiting: Waiting[] = [];
  const listeners: ((commit: Commit) => void)[] = [];
  let isWriting = false;

  /**
   * Group commit: the writes that arrive during one insert all go in the next, so a busy server makes fewer and bigger
   * inserts.
   */
  async function writeWaiting(): Promise<void> {
    isWriting = true;
    while (waiting.length > 0) {
      // Sorted, so that two nodes with the same rooms in hand cannot deadlock.
      const batch = waiting.splice(0, MAX_WRITES).sort((one, other) => (one.write.room < other.write.room ? -1 : 1));
      try {
        const rows = await prepared<Pick<Write, 'room'>>(INSERT_MANY, JSON.stringify(batch.map(({ write }) => write)));
        const stored = new Set(rows.map(({ room }) => room));
        for (const { write, resolve } of batch) resolve(stored.has(write.room));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    isWriting = false;
  }

  const store = (write: Write) =>
    new Promise<boolean>((resolve, reject) => {
      waiting.push({ write, resolve, reject });
      if (!isWriting) void writeWaiting();
    });

  return {
    readAfter: (code, seq) => entriesAfter(db, code, seq),

    async begin(code, entry) {
      const after = replay([entry]);
      const isStored = await store({
        room: code,
        ...entry,
        state: roomStateOf(after, pace),
        row: rowFor(after, entry),
      });
      if (isStored) announce(bus, undefined, after, true);
      return isStored;
    },

    async append(commit) {
      const { entry, before, after } = commit;
      const row = changesRow(before, after, entry) ? rowFor(after, entry) : undefined;
      const results = resultsOf(commit);
      const unread = results.length > 0 ? readers.rowsFor(results) : undefined;
      if (!(await store({ room: after.code, ...entry, state: roomStateOf(after, pace), row, results, unread })))
        return false;
      announce(bus, before, after, !!row);
      // Nothing here waits for the readers, so the move is published before any of them has begun.
      if (unread) readers.readForRoom(after.code, unread);
      const letIn = entry.events.find((event) => event.type === 'let-in');
      if (letIn) readers.readForRoom(after.code, followSeat({ db, results: readers }, after, letIn.playerId));
      for (const listener of listeners) listener(commit);
      return true;
    },

    watch: (listener) => void listeners.push(listener),
  };
}
