// Who directs a tournament, and which tournaments are a person's.
import type { ChangeContext, Scorer } from '@42/tournament';
import { arrayContains, desc, eq, sql } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { withPersonReplaced } from './claims.ts';
import { directorsOf } from './in-club.ts';
import { type Stored, tournaments } from './schema.ts';
import { changeTournament, type Store } from './store.ts';

export const isDirector = (stored: Stored, person: string): boolean => directorsOf(stored).includes(person);

export function checkIsDirector(stored: Stored, person: string): Stored {
  if (isDirector(stored, person)) return stored;
  throw new ApiError('not-the-director', "Only the tournament's director or a helper can do that.");
}

export function scorerFor({ club, secrets }: Stored, director: string): Scorer {
  const number = secrets.directors.indexOf(director) + (club ? 1 : 0);
  return number > 0 ? { role: 'helper', number } : { role: 'director' };
}

/** The unfinished first, each with the room that the person is wanted in. */
export function ownTournaments(db: Db, person: string) {
  const { code, name, status, venue, people, calls, active, secrets } = tournaments;
  const isAlone = sql<boolean>`cardinality(${people}) = 1`;
  const isDuplicate = sql<boolean>`jsonb_path_exists(${tournaments.tournament} -> 'format', '$.**.deals')`;
  // A row of version 1 has no kind, and is neither a league nor a mixer.
  const kind = sql<string | null>`${tournaments.tournament} -> 'format' ->> 'kind'`;
  const isOnlyDirector = sql<boolean>`${secrets} -> 'directors' = jsonb_build_array(${person}::text)`;
  return db
    .select({
      code,
      name,
      status,
      venue,
      kind,
      isAlone,
      isDuplicate,
      isOnlyDirector,
      room: sql<string | null>`${calls} ->> ${person}::text`,
    })
    .from(tournaments)
    .where(arrayContains(people, [person]))
    .orderBy(eq(status, 'over'), desc(active));
}

export async function replaceInTournaments(
  store: Store,
  person: string,
  by: string | null,
  context: ChangeContext,
): Promise<void> {
  const change = (stored: Stored) => withPersonReplaced(stored, person, by);
  const theirs = store.db
    .select({ code: tournaments.code })
    .from(tournaments)
    .where(arrayContains(tournaments.people, [person]));
  for (const { code } of await theirs) await changeTournament(store, code, context, change);
}
