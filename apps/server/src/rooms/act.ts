import { playerCommandSchema } from '@42/protocol';
import { z } from 'zod';
import type { Context } from '../trpc.ts';
import { actorOf, greet, isSettledIn, seatedRoomFor, seatSchema, tableOf } from './seats.ts';

export const actSchema = z.compile(seatSchema.extend({ command: playerCommandSchema }), { strict: true });

/** Every move passes through here, so it waits for nothing that it already has. */
export async function act(ctx: Context, input: z.output<typeof actSchema>): Promise<void> {
  const { command } = input;
  const live = tableOf(ctx, input) ?? (await seatedRoomFor(ctx, input));
  const player = actorOf(live.host.room, ctx.visitor, input.playerId);
  await ctx.limits.spend(command.type === 'say' ? 'messages' : 'moves', player.id);
  if (!isSettledIn(live, ctx.visitor, player)) await greet(live, ctx.visitor, player);
  await live.host.submit({ type: 'player', playerId: player.id, command });
}
