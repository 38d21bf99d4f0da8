// How to reach the players. Teams of a league arrange their own times, and nobody else may see their details.
import {
  allPlayers,
  lineupOf,
  matchesInPlay,
  memberById,
  sideOfPlayer,
  type Tournament,
  teamById,
  teamIdOfPlayer,
  teamOfPlayer,
} from '@42/tournament';
import { arrayContains } from 'drizzle-orm';
import { ApiError } from '../../platform/api-error.ts';
import type { Db } from '../../platform/db/database.ts';
import { memberClaimedBy } from './claims.ts';
import { isDirector } from './people.ts';
import { type Stored, tournaments } from './schema.ts';
import { withSecrets } from './store.ts';

/** A team's own player speaks for all of it and for its substitutes. Anyone else speaks only for themselves. */
export function speaksFor(stored: Stored, person: string, player: string): boolean {
  if (isDirector(stored, person)) return true;
  const own = memberClaimedBy(stored, person)?.id;
  const team = teamOfPlayer(stored.tournament, own);
  return own === player || (!!team && team.id === teamIdOfPlayer(stored.tournament, player));
}

/** The ids of everyone who has a part in a match that the player has yet to finish. */
function playersToMeet(tournament: Tournament, player: string): string[] {
  const own = matchesInPlay(tournament).filter((match) => sideOfPlayer(tournament, match, player) !== undefined);
  return own
    .flatMap((match) =>
      ([0, 1] as const).flatMap((side) => [
        ...(teamById(tournament, match.teams[side])?.players ?? []),
        ...lineupOf(tournament, match, side),
      ]),
    )
    .map(({ id }) => id);
}

/**
 * A director sees all. A player sees their own team's, and those of the opponents whom they have yet to play. Where a
 * player has given none, the club's roster may have some. Anyone can sign up under a member's name, so those are shown
 * only to organisers, and for a match that has been drawn.
 */
export function contactsShownTo(stored: Stored, person: string, onRoster: ReadonlyMap<string, string | undefined>) {
  const { tournament, secrets } = stored;
  const own = memberClaimedBy(stored, person);
  const toMeet = new Set(own && playersToMeet(tournament, own.id));
  const isOrganiser = stored.club?.organisers.includes(person);
  return allPlayers(tournament).flatMap(({ id, name }) => {
    const contact = secrets.contacts?.[id] ?? (isOrganiser || toMeet.has(id) ? onRoster.get(id) : undefined);
    if (!contact || !(toMeet.has(id) || speaksFor(stored, person, id))) return [];
    return { player: id, team: teamIdOfPlayer(tournament, id) ?? null, name, contact };
  });
}

export function withContact(stored: Stored, person: string, player: string, contact: string): Stored {
  if (!speaksFor(stored, person, player)) {
    throw new ApiError('not-the-director', "Only the director or the player's own team can say how to reach them.");
  }
  memberById(stored.tournament, player);
  const { [player]: old = '', ...others } = stored.secrets.contacts ?? {};
  return old === contact
    ? stored
    : withSecrets(stored, { contacts: contact ? { ...others, [player]: contact } : others });
}

/** What each tournament has been told of how to reach a person. */
export async function ownContacts(db: Db, person: string) {
  const { code, secrets, people } = tournaments;
  const rows = await db
    .select({ code, secrets })
    .from(tournaments)
    .where(arrayContains(people, [person]));
  return rows.flatMap((row) =>
    Object.entries(row.secrets.contacts ?? {})
      .filter(([player]) => row.secrets.people[player] === person)
      .map(([, contact]) => ({ tournament: row.code, contact })),
  );
}
