// Calls players to their table, in a hall or online.
import { hasSchedule, hasStarted, lineupOf, matchesInPlay, type TournamentMatch } from '@42/tournament';
import { callPeople, type PersonCall, withdrawCall } from '../../core/people/calls.ts';
import type { Bus } from '../../platform/bus.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Stored } from './schema.ts';

const LASTS = 30 * 60_000;

function callTo({ code, tournament }: Stored, { id, sitting }: TournamentMatch): PersonCall | undefined {
  if (!sitting) return undefined;
  const about = {
    topic: `tournament ${code}`,
    body: `Your match in ${tournament.name} is waiting for you.`,
    lasts: LASTS,
  };
  const room = sitting.room?.code;
  // A league's matches are all open at once, so its players are called only to one that somebody has taken online, or
  // that goes on to its next game.
  if (hasSchedule(tournament.format)) {
    const isWanted = room && (sitting.isOnline || sitting.games.length > 0);
    const title = sitting.games.length > 0 ? `Game ${sitting.games.length + 1} is ready` : 'Your table is open online';
    return isWanted ? { ...about, occasion: room, title, path: `/tournaments/${code}` } : undefined;
  }
  if (tournament.format.venue === 'hall') {
    return {
      ...about,
      occasion: `${id} ${sitting.table}`,
      title: `Go to table ${sitting.table}`,
      path: `/tournaments/${code}`,
    };
  }
  return room
    ? { ...about, occasion: room, title: 'Your table is ready', path: `/game/${room}`, hasOwnDialog: true }
    : undefined;
}

/** By person, the call to the table where they are wanted. In a hall that is also whoever only follows a player. */
function standingCalls(stored: Stored): Map<string, PersonCall> {
  const { tournament, secrets } = stored;
  const gone = new Set(tournament.teams.flatMap(({ isGone, players }) => (isGone ? players.map(({ id }) => id) : [])));
  const byPlayer = new Map<string, PersonCall | undefined>();
  for (const match of hasStarted(tournament) ? matchesInPlay(tournament) : []) {
    const call = callTo(stored, match);
    const players = call ? [...lineupOf(tournament, match, 0), ...lineupOf(tournament, match, 1)] : [];
    for (const { id } of players) if (!gone.has(id)) byPlayer.set(id, call);
  }
  const followers = tournament.format.venue === 'hall' ? Object.entries(secrets.visitors) : [];
  const pairs = [
    ...followers.map(([person, { follows = '' }]) => [follows, person] as const),
    ...Object.entries(secrets.people),
  ];
  const calls = new Map<string, PersonCall>();
  for (const [player, person] of pairs) {
    const call = byPlayer.get(player);
    if (call) calls.set(person, call);
  }
  return calls;
}

/** Part of the change's transaction, so a draw is never stored without its calls. */
export async function callToTables(
  store: { db: Db; bus: Bus },
  before: Stored,
  after: Stored,
  now: number,
): Promise<void> {
  const earlier = standingCalls(before);
  const later = standingCalls(after);
  const over = peopleByCall([...earlier].filter(([person]) => !later.has(person)));
  const fresh = peopleByCall([...later].filter(([person, call]) => earlier.get(person)?.occasion !== call.occasion));
  for (const [call, people] of over) await withdrawCall(store.db, people, call, now);
  for (const [call, people] of fresh) await callPeople(store, people, call, now);
}

function peopleByCall(entries: readonly [string, PersonCall][]): Map<PersonCall, string[]> {
  const grouped = new Map<PersonCall, string[]>();
  for (const [person, call] of entries) grouped.set(call, [...(grouped.get(call) ?? []), person]);
  return grouped;
}
