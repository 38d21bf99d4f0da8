// Brings this browser's study log and the server's to their union. Any step may fail or be repeated.
import { checksumOf, keyOfEntry, MOST_ENTRIES_AT_ONCE, type StudyEntry } from '@42/protocol';
import { toast } from '../../ui/toast.ts';
import { renewSocket } from '../server/channel.ts';
import { client, type Replies } from '../server/trpc.ts';
import { STORAGE } from '../storage/keys.ts';
import { addToLog, adoptServersLog, entriesOf, markSaved, type StudyLog, studyLog, unsentEntries } from './log.ts';
import { WHY_UNLISTED } from './unlisted-words.ts';

/** A request's body may have 64 KB, and this leaves room for characters that take several bytes. */
const MOST_CHARACTERS_AT_ONCE = 20_000;

/** Whose log this browser holds: an account's, or with null a guest's. */
type Owner = string | null;

const ownerNow = (): Owner => STORAGE.account.read()?.id ?? null;

function firstBatchOf(entries: StudyLog): StudyEntry[] {
  let characters = 0;
  return entries.slice(0, MOST_ENTRIES_AT_ONCE).filter((entry, place) => {
    characters += JSON.stringify(entry).length;
    return place === 0 || characters <= MOST_CHARACTERS_AT_ONCE;
  });
}

/**
 * Tells the player if the server left their latest daily result off its list, unless the daily page is open and says
 * so itself. Older results are passed over, since they may be sent more than once.
 */
function tellIfUnlisted(unlisted: Replies['study']['save']['unlisted']): void {
  const latest = entriesOf(studyLog(), 'daily').at(-1);
  const refused = unlisted.find(({ date }) => date === latest?.date);
  if (!refused || location.pathname === '/daily') return;
  toast({ title: 'Your daily deal is not listed', description: WHY_UNLISTED[refused.why], variant: 'notice' });
}

async function save(account: Owner, entries: StudyEntry[]) {
  const reply = await client.study.save.mutate({ account, entries });
  if (reply.isSaved) return reply;
  // The browser has just been given its cookie, which its socket did not have.
  const again = await client.study.save.mutate({ account, entries });
  if (again.isSaved) renewSocket();
  return again;
}

async function send(account: Owner): Promise<void> {
  for (let unsent = unsentEntries(); unsent.length > 0; unsent = unsentEntries()) {
    const entries = firstBatchOf(unsent);
    const { isSaved, unlisted } = await save(account, entries);
    if (!isSaved || ownerNow() !== account) return;
    markSaved(entries);
    tellIfUnlisted(unlisted);
  }
}

async function fetchIfDifferent(account: Owner): Promise<void> {
  let part = await client.study.log.query({ account, checksum: checksumOf(studyLog().map(keyOfEntry)) });
  if (!part) return;
  const entries = [...part];
  while (part?.length === MOST_ENTRIES_AT_ONCE) {
    part = await client.study.log.query({ account, after: keyOfEntry(entries.at(-1) as StudyEntry) });
    entries.push(...(part ?? []));
  }
  // An answer that comes after its person has signed out is not left for the next one.
  if (ownerNow() === account) adoptServersLog(entries);
}

let queue: Promise<unknown> = Promise.resolve();

/** Runs the work after all that was enqueued before it, so that two exchanges with the server never overlap. */
function enqueue(work: (account: Owner) => Promise<void>): Promise<void> {
  const done = queue.then(() => work(ownerNow()));
  queue = done.catch(() => {});
  return done;
}

/** It never fails. What could not be sent stays in the browser, and `app/study-keeper.tsx` tries again. */
export const sendUnsent = (): Promise<void> => enqueue(send).catch(() => {});

/** Sends what is new here, fetches what is new there, and sends whatever the server then turns out to lack. */
export const syncLog = (): Promise<void> =>
  enqueue(async (account) => {
    await send(account);
    await fetchIfDifferent(account);
    if (ownerNow() === account) await send(account);
  });

export function keepInLog(entry: StudyEntry): void {
  if (addToLog(entry)) void sendUnsent();
}
