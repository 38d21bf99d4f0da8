// What the server does of its own accord for an online tournament or a league. Any node may, and doing it twice changes
// nothing.
import { teamOf } from '@42/engine';
import { type Room, seatedHumans } from '@42/room';
import { hasSchedule, type Side, sittingById } from '@42/tournament';
import { and, eq, lte } from 'drizzle-orm';
import { keepRooms } from '../../core/rooms/directory.ts';
import type { Services } from '../../core/services.ts';
import { ApiError } from '../../platform/api-error.ts';
import { playedByBots, withPlayedDeal } from './duplicate.ts';
import { nextLookAtLeague, remindPlayers } from './reminders.ts';
import { readTournament } from './rows.ts';
import { type Stored, tournaments } from './schema.ts';
import { changeContextOf, changeTournament, nextBotDeal, withChange, withSecrets } from './store.ts';
import { forfeitWaitsOf, holdersAt, openRoomsOf } from './tables.ts';

type Parts = Pick<Services, 'db' | 'bus' | 'keeper' | 'clock' | 'random' | 'rooms' | 'bots' | 'log'>;

/** When a wait for no-shows has ended with no forfeit, the table is checked again after at least this long. */
const MIN_RECHECK_DELAY = 5000;
/** The checks back off: each waits this share of the time since the wait for no-shows ended. */
const SHARE_OF_DELAY = 0.05;

/** A room that nobody has used for a long time may have been deleted. */
export function unlessGone(error: unknown): undefined {
  if (!(error instanceof ApiError && error.code === 'room-not-found')) throw error;
  return undefined;
}

/** The side of which fewer have come, at a table that has not started. Between equals it is for the director to say. */
function noShowAt(room: Room | undefined): Side | undefined {
  if (!room || room.matchNumber > 0) return undefined;
  const come = seatedHumans(room).flatMap(({ seat, isReady }) => (seat && isReady ? teamOf(seat) : []));
  const lead = come.reduce((sum, team) => sum + (team === 'north-south' ? 1 : -1), 0);
  return lead === 0 ? undefined : lead > 0 ? 1 : 0;
}

/**
 * Updates each room that a change to the tournament has affected: it calls off a match that is gone, or reserves the
 * seats for the current players.
 */
export async function syncRooms({ rooms }: Pick<Parts, 'rooms'>, stored: Stored): Promise<void> {
  for (const { room } of stored.secrets.untold) {
    const { runner } = (await rooms.find(room).catch(unlessGone)) ?? {};
    const match = openRoomsOf(stored.tournament).find(({ code }) => code === room)?.match;
    if (!match) await runner?.submit({ type: 'call-off' });
    for (const holder of match ? holdersAt(stored, match) : []) await runner?.submit({ type: 'reserve', ...holder });
  }
}

async function referee(parts: Parts, code: string): Promise<void> {
  const { db, clock, rooms, bots } = parts;
  const stored = await readTournament(db, code);
  const { tournament } = stored;
  const change = (how: (latest: Stored) => Stored) => changeTournament(parts, code, changeContextOf(parts), how);

  await syncRooms({ rooms }, stored);
  const later = ({ secrets }: Stored) => secrets.untold.filter(({ revision }) => revision > stored.revision);
  if (stored.secrets.untold.length > 0) await change((latest) => withSecrets(latest, { untold: later(latest) }));

  const next = nextBotDeal(tournament);
  const played = next && (await playedByBots(stored, next.level, next.deal, bots.think));
  if (played) await change((latest) => withPlayedDeal(latest, played, changeContextOf(parts)));

  const lookedAt = clock.now();
  await remindPlayers(parts, stored, lookedAt);
  const openRooms = openRoomsOf(tournament).map((room) => room.code);
  if (hasSchedule(tournament.format)) await keepRooms(db, openRooms, lookedAt);

  const waits = forfeitWaitsOf(tournament);
  const delays = waits.map(({ endsAt }) => clock.now() - endsAt);
  for (const { code: room, match } of waits.filter((_, index) => (delays[index] ?? 0) >= 0)) {
    const side = noShowAt(await rooms.read(room).catch(unlessGone));
    const team = side !== undefined && match.teams[side];
    const isStillOpen = (latest: Stored) => sittingById(latest.tournament, match.id)?.room?.code === room;
    const forfeit = (latest: Stored, absent: string) =>
      withChange(
        latest,
        { type: 'forfeit', match: match.id, team: absent },
        { ...changeContextOf(parts), mayUndo: true, by: { role: 'table' } },
      );
    if (team) await change((latest) => (isStillOpen(latest) ? forfeit(latest, team) : latest));
  }

  const recheckDelays = delays.map((delay) =>
    delay < 0 ? -delay : Math.max(MIN_RECHECK_DELAY, SHARE_OF_DELAY * delay),
  );
  const isUnchanged = and(eq(tournaments.code, code), eq(tournaments.revision, stored.revision));
  const times = [...recheckDelays.map((delay) => clock.now() + delay), ...nextLookAtLeague(tournament, lookedAt)];
  const due = times.length > 0 ? new Date(Math.min(...times)) : null;
  await db.update(tournaments).set({ due }).where(isUnchanged);
}

export async function refereeAll(parts: Parts): Promise<void> {
  const { db, clock, log } = parts;
  const isDue = lte(tournaments.due, new Date(clock.now()));
  for (const { code } of await db.select({ code: tournaments.code }).from(tournaments).where(isDue)) {
    await referee(parts, code).catch((err) => log.error({ err, code }, 'A tournament could not be looked after'));
  }
}
