// What is different about a tournament that is one of a club's events. Its organisers direct it, so those in its own
// list of directors are all helpers.
import { allPlayers, enteredPlayers, hasSchedule } from '@42/tournament';
import type { EventKeeper } from '../../core/event-keeper.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Stored } from './schema.ts';

export interface Keeping {
  readonly db: Db;
  readonly keeper: EventKeeper;
}

export async function withClub({ db, keeper }: Keeping, stored: Stored): Promise<Stored> {
  const club = await keeper.clubOf(db, stored.code);
  return club ? { club, ...stored } : stored;
}

export const directorsOf = ({ club, secrets }: Stored): string[] => [...(club?.organisers ?? []), ...secrets.directors];

/** A league's days are its club's, whatever the time zone of the phone that made it. */
export function inClubsTimeZone(stored: Stored): Stored {
  const { club, tournament } = stored;
  const { format } = tournament;
  if (!club || format.kind !== 'league' || format.timeZone === club.timeZone) return stored;
  return { ...stored, tournament: { ...tournament, format: { ...format, timeZone: club.timeZone } } };
}

/**
 * By player, how the roster says to reach a league's teams. Substitutes are left out, since a team could otherwise name
 * any member as one, and read their details.
 */
export async function rosterContactsOf({ db, keeper }: Keeping, { code, club, tournament }: Stored) {
  const known = club && hasSchedule(tournament.format) ? await keeper.contactsOf(db, code) : undefined;
  return new Map(enteredPlayers(tournament).map(({ id }) => [id, known?.get(id)]));
}

/** Has the club note a change. A member who has just been entered needs no team code, since the club knows their phone. */
export async function recordedInClub({ db, keeper }: Keeping, stored: Stored, now: number): Promise<Stored> {
  if (!stored.club) return stored;
  const members = await keeper.record(db, stored, now);
  const people = { ...stored.secrets.people };
  for (const { id } of allPlayers(stored.tournament)) {
    const person = members.get(id);
    if (!person || people[id]) continue;
    if (!stored.secrets.visitors[person] && !Object.values(people).includes(person)) people[id] = person;
  }
  return { ...stored, secrets: { ...stored.secrets, people } };
}

/** The player whom the club's roster knows a person to be, if nobody has claimed that name. */
export async function rosterPlayerOf({ db, keeper }: Keeping, stored: Stored, person: string): Promise<string | null> {
  const theirs = stored.club ? await keeper.playersOf(db, stored.code, person) : [];
  const isFree = ({ id }: { id: string }) => theirs.includes(id) && !stored.secrets.people[id];
  return allPlayers(stored.tournament).find(isFree)?.id ?? null;
}
