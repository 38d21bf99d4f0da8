// Whatever calls a person is one kind of message: a page of theirs that is looking shows it, and otherwise it is pushed.
import { and, desc, eq, gt, inArray, isNull, lte, ne, not } from 'drizzle-orm';
import type { Bus } from '../../platform/bus.ts';
import { afterCommit } from '../../platform/db/after-commit.ts';
import type { Db } from '../../platform/db/database.ts';
import { calls } from './calls-schema.ts';
import { tell } from './topic.ts';

/** A hint is published on this topic whenever a call is stored, for whatever delivers calls to people who are not looking. */
export const CALL_STORED = 'calls';

/** A page that has just been told of a call fetches those of the last so many milliseconds. */
const SHOWN_WITHIN = 15_000;

export interface PersonCall {
  /** What it is about, such as `turn CDFGHJ`. It takes the place of the person's last call on this topic. */
  readonly topic: string;
  /** Tells one call on the topic from the next. A second call on the same occasion does nothing. */
  readonly occasion: string;
  /** These show on a locked screen, so they hold no domino and nothing else that is secret. */
  readonly title: string;
  readonly body: string;
  /** The page that a tap opens. */
  readonly path: string;
  /** Pages have a dialog of their own for it, and need not be shown it a second time. */
  readonly hasOwnDialog?: boolean;
  /** For how many milliseconds it is worth delivering. */
  readonly lasts: number;
  /** A person who was called on this topic less than this many milliseconds ago is left alone. */
  readonly leastGap?: number;
}

interface Store {
  readonly db: Db;
  readonly bus: Bus;
}

/**
 * Calls people, and resolves with those who had not had this call already. It only stores the call, so it may be part of
 * the transaction that gives the reason for it.
 */
export async function callPeople(
  { db, bus }: Store,
  people: Iterable<string>,
  call: PersonCall,
  now: number,
): Promise<string[]> {
  const { lasts, leastGap, hasOwnDialog = false, ...message } = call;
  const at = new Date(now);
  const fresh = { ...message, hasOwnDialog, at, until: new Date(now + lasts), due: at, attempts: 0, reached: [] };
  // Sorted, so that two nodes that call the same people cannot deadlock.
  const rows = [...new Set(people)].sort().map((person) => ({ ...fresh, person }));
  if (rows.length === 0) return [];
  const isGapLongEnough = leastGap ? lte(calls.at, new Date(now - leastGap)) : undefined;
  const stored = await db
    .insert(calls)
    .values(rows)
    .onConflictDoUpdate({
      target: [calls.person, calls.topic],
      set: fresh,
      setWhere: and(ne(calls.occasion, call.occasion), isGapLongEnough),
    })
    .returning({ person: calls.person });
  const called = stored.map(({ person }) => person);
  afterCommit(db, () => {
    if (!hasOwnDialog) tell(bus, called, 'calls');
    if (called.length > 0) bus.publish(CALL_STORED);
  });
  return called;
}

/** Keeps a call whose reason has passed from going to any device that it has yet to reach. */
export async function withdrawCall(db: Db, people: readonly string[], call: PersonCall, now: number): Promise<void> {
  await db
    .update(calls)
    .set({ due: null, until: new Date(now) })
    .where(and(inArray(calls.person, [...people]), eq(calls.topic, call.topic), eq(calls.occasion, call.occasion)));
}

/**
 * For a page that was taken to be looking, but may have been out of reach since the given time. Its person's calls of
 * that time fall due again, and go to the devices that have not had them.
 */
export async function redeliverCalls(db: Db, person: string, since: number, now: number): Promise<void> {
  await db
    .update(calls)
    .set({ due: new Date(now) })
    .where(
      and(eq(calls.person, person), isNull(calls.due), gt(calls.at, new Date(since)), gt(calls.until, new Date(now))),
    );
}

/** The call that a page should show now, if there is one. */
export async function latestCall(db: Db, person: string, now: number) {
  const { topic, occasion, title, body, path } = calls;
  const [call] = await db
    .select({ topic, occasion, title, body, path })
    .from(calls)
    .where(
      and(
        eq(calls.person, person),
        not(calls.hasOwnDialog),
        gt(calls.at, new Date(now - SHOWN_WITHIN)),
        gt(calls.until, new Date(now)),
      ),
    )
    .orderBy(desc(calls.at))
    .limit(1);
  return call ?? null;
}
