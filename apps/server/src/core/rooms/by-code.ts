import { playersOf } from '@42/room';
import { ApiError } from '../../platform/api-error.ts';
import type { Context } from '../trpc.ts';
import { codesOf } from './directory.ts';
import type { LiveRoom } from './live-rooms.ts';

const NETWORKS_GUESSES = 'wrong room codes from this network';

/**
 * Counts the guess against the limit before the lookup, so that parallel guesses cannot slip past it. The guess is
 * refunded unless the code is wrong and has not been tried before.
 */
async function guess({ rooms, limits, address, visitor, rememberGuest }: Context, code: string): Promise<LiveRoom> {
  await limits.check('wrong room codes', visitor.person);
  await limits.spend(NETWORKS_GUESSES, address);
  const refund = () => limits.refund(NETWORKS_GUESSES, address);
  try {
    const live = await rooms.find(code);
    await refund();
    return live;
  } catch (error) {
    if (!(error instanceof ApiError)) {
      await refund();
      throw error;
    }
    rememberGuest();
    await limits.spend('tries at one wrong room code', `${address} ${code}`).catch(refund);
    await limits.spend('wrong room codes', visitor.person);
    throw error;
  }
}

/** Whoever tries too many wrong codes is shut out for a while, but never from a room that they are in. */
export async function roomFor(ctx: Context, code: string): Promise<LiveRoom> {
  const { rooms, db } = ctx;
  const { person } = ctx.visitor;
  const live = rooms.peek(code);
  if (live && playersOf(live.runner.room, person).length > 0) return live;
  const found = await guess(ctx, code).catch(async (error) => {
    const isShutOut = error instanceof ApiError && error.code === 'too-fast';
    if (isShutOut && (await codesOf(db, person)).includes(code)) return rooms.find(code);
    throw error;
  });
  const isBarred = () => found.runner.room.terms.watching === 'players' && !playersOf(found.runner.room, person)[0];
  // Another node may have given the caller a seat a moment ago.
  if (isBarred()) await found.runner.catchUp();
  if (isBarred())
    throw new ApiError('private-table', 'Only its players may see this table, since others have the same deal.');
  return found;
}
