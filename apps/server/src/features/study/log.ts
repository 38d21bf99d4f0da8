// The server's copy of each person's study log. It takes entries on trust, since only their owner ever sees them.
import { checksumOf, keyOfEntry, MOST_ENTRIES, MOST_ENTRIES_AT_ONCE, type StudyEntry } from '@42/protocol';
import { and, desc, eq, gt, inArray, sql } from 'drizzle-orm';
import { inKeyOrder } from '../../platform/db/batches.ts';
import type { Db } from '../../platform/db/database.ts';
import { studyEntries } from './schema.ts';

const isOwn = (person: string) => eq(studyEntries.person, person);

/** The order is that of `keptEntries`, so that a device drops the same ones. */
async function dropOldest(db: Db, person: string, kind: StudyEntry['kind']): Promise<void> {
  const pastTheLimit = db
    .select({ key: studyEntries.key })
    .from(studyEntries)
    .where(and(isOwn(person), eq(studyEntries.kind, kind)))
    .orderBy(desc(studyEntries.at), sql`${studyEntries.key} collate "C" desc`)
    .offset(MOST_ENTRIES[kind]);
  await db.delete(studyEntries).where(and(isOwn(person), inArray(studyEntries.key, pastTheLimit)));
}

export async function addEntries(db: Db, person: string, entries: readonly StudyEntry[], now: number): Promise<void> {
  if (entries.length === 0) return;
  const rows = entries.map((entry) => ({
    person,
    key: keyOfEntry(entry),
    kind: entry.kind,
    at: entry.at,
    entry: JSON.stringify(entry),
    savedAt: new Date(now),
  }));
  await db.insert(studyEntries).values(rows).onConflictDoNothing();
  for (const kind of new Set(entries.map((entry) => entry.kind))) await dropOldest(db, person, kind);
}

export async function checksumFor(db: Db, person: string): Promise<number> {
  const [all] = await db
    .select({ keys: sql<string | null>`string_agg(${studyEntries.key}, '|')` })
    .from(studyEntries)
    .where(isOwn(person));
  return checksumOf(all?.keys?.split('|') ?? []);
}

/** As many entries as go in one call, in the order of their keys. */
export async function logPartAfter(db: Db, person: string, key = ''): Promise<StudyEntry[]> {
  const rows = await db
    .select({ entry: studyEntries.entry })
    .from(studyEntries)
    .where(and(isOwn(person), gt(studyEntries.key, key)))
    .orderBy(studyEntries.key)
    .limit(MOST_ENTRIES_AT_ONCE);
  return rows.map(({ entry }) => JSON.parse(entry));
}

/** Goes through a whole log, in steps that hold up no move. */
export const inStepsOfLog = (db: Db, person: string, step: (entries: StudyEntry[]) => unknown): Promise<void> =>
  inKeyOrder<StudyEntry>(async (last) => {
    const entries = await logPartAfter(db, person, last && keyOfEntry(last));
    await step(entries);
    return entries;
  });

export async function dropEntries(db: Db, person: string, entries: readonly StudyEntry[]): Promise<void> {
  await db.delete(studyEntries).where(and(isOwn(person), inArray(studyEntries.key, entries.map(keyOfEntry))));
}
