import { playerAt, waitsForMove } from '@42/room';
import { callPeople } from '../../core/people/calls.ts';
import { actorFor, type Place } from '../../core/rooms/seats.ts';
import type { Context } from '../../core/trpc.ts';
import { ApiError } from '../../platform/api-error.ts';
import { DAY } from '../../platform/durations.ts';
import { subscriptionsOf } from './subscriptions.ts';

/** Reminds the person whose turn it is. Each gets at most one a day, whoever asks and at whichever table. */
export async function nudge(ctx: Context, place: Place): Promise<{ name: string }> {
  const { live, player } = await actorFor(ctx, place);
  const { room } = live.runner;
  const mover = playerAt(room, room.publicView?.turn);
  if (!player.seat) throw new ApiError('not-your-seat', 'Only someone who is playing can nudge.');
  if (!mover || mover === player || !waitsForMove(room))
    throw new ApiError('wrong-phase', 'The table is waiting for nobody else.');

  const { name, people } = mover;
  if (!people.some(ctx.online.isLooking) && (await subscriptionsOf(ctx.db, people)).length === 0) {
    throw new ApiError(
      'no-notifications',
      `${name} has not turned notifications on. Send them the table's link instead.`,
    );
  }
  const now = ctx.clock.now();
  const call = {
    topic: 'nudge',
    occasion: `${now}`,
    title: `A nudge from ${player.name}`,
    body: 'It is your turn.',
    path: `/game/${room.code}`,
    lasts: DAY,
    leastGap: DAY,
  };
  const called = await callPeople(ctx, people, call, now);
  if (called.length === 0) throw new ApiError('too-soon', `${name} has had a nudge in the last day.`);
  return { name };
}
