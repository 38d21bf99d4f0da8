// How a person comes to be one of the players. Anyone may follow a player, but being one takes the team's code or the
// director's permission.
import {
  allPlayers,
  hasSchedule,
  hasStarted,
  maskContacts,
  memberById,
  sideOfPlayer,
  type TeamMember,
  TOURNAMENT_LIMITS,
} from '@42/tournament';
import { ApiError } from '../../platform/api-error.ts';
import type { Stored, VisitorNotes } from './schema.ts';
import { seatOf } from './seats.ts';
import { withSecrets } from './store.ts';
import { openRoomsOf } from './tables.ts';
import { isCodeFor } from './team-codes.ts';

/** Enough for every player, and for a few who follow each of them. */
const MAX_VISITORS = 10 * TOURNAMENT_LIMITS.teams;

export const memberClaimedBy = ({ tournament, secrets }: Stored, person: string): TeamMember | undefined =>
  allPlayers(tournament).find(({ id }) => secrets.people[id] === person);

/** Replaces all that is noted of a person, but for the seat that they have had. */
function withVisitor(stored: Stored, person: string, notes: Omit<VisitorNotes, 'seat'>): Stored {
  const { [person]: old, ...others } = stored.secrets.visitors;
  const visitor = { ...notes, ...(old?.seat && { seat: old.seat }) };
  return withSecrets(stored, { visitors: Object.keys(visitor).length > 0 ? { ...others, [person]: visitor } : others });
}

/** Follows a player, and with `isAsking` also asks the director for permission to be them. */
export function followPlayer(stored: Stored, person: string, player: string, isAsking: boolean): Stored {
  const { visitors } = stored.secrets;
  memberById(stored.tournament, player);
  if (!visitors[person] && Object.keys(visitors).length >= MAX_VISITORS) {
    throw new ApiError('too-many', 'Too many devices follow this tournament. Scan your score sheet instead.');
  }
  return withVisitor(stored, person, { follows: player, ...(isAsking && { request: stored.revision }) });
}

/**
 * Makes a person a player, in place of any other device. Nobody is two players, and in duplicate nobody takes what they
 * have seen to another seat.
 */
export function givePlayer(stored: Stored, person: string, id: string): Stored {
  const { tournament, secrets } = stored;
  const own = memberClaimedBy(stored, person);
  if (own === memberById(tournament, id)) return stored;
  if (own)
    throw new ApiError('already-seated', `That device is in the tournament already, as ${maskContacts(own.name)}.`);
  const seat = secrets.visitors[person]?.seat;
  if (seat && seat.name !== seatOf(tournament, id)) {
    throw new ApiError('already-seated', 'That device has had another seat in this session.');
  }
  return withSecrets(withVisitor(stored, person, {}), { people: { ...secrets.people, [id]: person } });
}

/** Whether the player may have been dealt a hand online. In a league, that is only while they have a table open. */
function isPlayingOnline({ tournament }: Stored, player: string): boolean {
  if (!hasSchedule(tournament.format)) return tournament.format.venue === 'online' && hasStarted(tournament);
  return openRoomsOf(tournament).some(({ match }) => sideOfPlayer(tournament, match, player) !== undefined);
}

/** Online, a name that is in use is not taken over, since the partner has the code too and would see that hand. */
export function claimWithCode(stored: Stored, person: string, id: string, teamCode: string): Stored {
  const name = maskContacts(memberById(stored.tournament, id).name);
  const holder = stored.secrets.people[id];
  if (!isCodeFor(stored, id, teamCode)) {
    throw new ApiError('wrong-team-code', `That is not the code of ${name}'s team. Check it, or ask the director.`);
  }
  if (holder && holder !== person && isPlayingOnline(stored, id)) {
    throw new ApiError('seat-taken', `Another device is ${name} already. The director can free the name.`);
  }
  return givePlayer(stored, person, id);
}

export function answerRequest(stored: Stored, request: number, isAllowed: boolean): Stored {
  const [person, visitor] = Object.entries(stored.secrets.visitors).find(([, each]) => each.request === request) ?? [];
  if (!person || !visitor?.follows) return stored;
  return isAllowed
    ? givePlayer(stored, person, visitor.follows)
    : withVisitor(stored, person, { follows: visitor.follows });
}

export function freePlayer(stored: Stored, player: string): Stored {
  const { [player]: _, ...people } = stored.secrets.people;
  return withSecrets(stored, { people });
}

/** For someone who tapped the wrong name. Once dominoes may have been dealt to them, it is the director's to undo. */
export function giveUpPlayer(stored: Stored, person: string): Stored {
  const own = memberClaimedBy(stored, person);
  if (own && isPlayingOnline(stored, own.id)) {
    throw new ApiError('already-started', 'Play has begun, so please ask the director to free the name.');
  }
  return withVisitor(own ? freePlayer(stored, own.id) : stored, person, {});
}

/**
 * Hands all that a person is here to another, or to nobody. If both are players, the other stays who they are, and is
 * told which name was freed.
 */
export function withPersonReplaced(before: Stored, person: string, by: string | null): Stored {
  const own = memberClaimedBy(before, person);
  const { [person]: old, ...visitors } = before.secrets.visitors;
  const kept = by ? visitors[by] : undefined;
  const isTwoPlayers = !!own && !!by && (!!memberClaimedBy(before, by) || !!kept?.seat);
  const { directors, people } = (isTwoPlayers ? freePlayer(before, own.id) : before).secrets;
  const replaced = (each: string) => (each !== person ? [each] : by ? [by] : []);
  const places = Object.entries(people).flatMap(([id, each]) => replaced(each).map((holder) => [id, holder]));
  const contacts = Object.entries(before.secrets.contacts ?? {}).filter(([id]) => by || people[id] !== person);
  const merged = { ...old, ...kept, ...(isTwoPlayers && { freed: own.id }) };
  return withSecrets(before, {
    directors: [...new Set(directors.flatMap(replaced))],
    people: Object.fromEntries(places),
    contacts: Object.fromEntries(contacts),
    visitors: by && Object.keys(merged).length > 0 ? { ...visitors, [by]: merged } : visitors,
  });
}
