import { nameSchema, newRoomSchema, roomCodeSchema } from '@42/protocol';
import { byTheRules, playerById, playerNamed, playersOf, roomView, settingsFor } from '@42/room';
import { z } from 'zod';
import { procedure, router } from '../trpc.ts';
import { act, actSchema } from './act.ts';
import { actorOf, greet, roomFor, seatedRoomFor, seatSchema, viewerOf } from './seats.ts';
import { watch } from './watch.ts';

export const roomRouter = router({
  create: procedure.input(newRoomSchema).mutation(async ({ ctx, input }) => {
    const { hostName, mode, startsWhenFull } = input;
    const settings = byTheRules(() => settingsFor(input.rules, input.difficulty));
    await ctx.limits.spend('new rooms', ctx.visitor.guest);
    await ctx.limits.spend('new rooms from one address', ctx.address);
    const live = await ctx.rooms.open({ hostName, mode, startsWhenFull, settings, visitor: ctx.visitor });
    const host = actorOf(live.host.room, ctx.visitor, undefined);
    ctx.rememberGuest();
    await greet(live, ctx.visitor, host);
    return { code: live.host.room.code, playerId: host.id };
  }),

  join: procedure.input(z.object({ code: roomCodeSchema, name: nameSchema })).mutation(async ({ ctx, input }) => {
    await ctx.limits.spend('joins', ctx.address);
    const live = await roomFor(ctx, input.code);
    const room = await live.host.submit({ type: 'join', name: input.name, visitor: ctx.visitor });
    const player = actorOf(room, ctx.visitor, playerNamed(room, ctx.visitor, input.name)?.id);
    ctx.rememberGuest();
    await greet(live, ctx.visitor, player);
    return { code: room.code, playerId: player.id };
  }),

  /** Where invitations should point, if the server knows better than the page's own address. */
  publicUrl: procedure.query(({ ctx }) => ctx.settings.PUBLIC_URL ?? null),

  /** A glance from the doorway, which does not count as being at the table. */
  look: procedure.input(z.object({ code: roomCodeSchema })).query(async ({ ctx, input }) => {
    const { room } = (await roomFor(ctx, input.code)).host;
    // With its cookie in hand before it joins, a browser that loses the reply can ask again for the same seat.
    ctx.rememberGuest();
    return { view: roomView(room, null), ownIds: playersOf(room, ctx.visitor).map(({ id }) => id) };
  }),

  /** A poll or a reconnection. Without a `playerId` it speaks for all of the caller's seats. */
  attend: procedure.input(seatSchema).mutation(async ({ ctx, input }) => {
    const live = await seatedRoomFor(ctx, input);
    const viewer = viewerOf(live.host.room, ctx.visitor, input.playerId);
    const attendees = viewer && !input.playerId ? playersOf(live.host.room, ctx.visitor) : [viewer];
    for (const player of attendees) await greet(live, ctx.visitor, player);
    return { view: roomView(live.host.room, viewer?.id ?? null), seq: live.host.seq };
  }),

  act: procedure.input(actSchema).mutation(({ ctx, input }) => act(ctx, input)),

  /** Unlike any other command, this is already done once the seat is gone. */
  leave: procedure.input(seatSchema).mutation(async ({ ctx, input }) => {
    const { host } = await seatedRoomFor(ctx, input);
    if (input.playerId !== undefined && !playerById(host.room, input.playerId)) return;
    const player = viewerOf(host.room, ctx.visitor, input.playerId);
    if (player) await host.submit({ type: 'player', playerId: player.id, command: { type: 'leave' } });
  }),

  watch: procedure.input(seatSchema).subscription(async ({ ctx, input }) => {
    await ctx.limits.spend('connections', ctx.address);
    const live = await seatedRoomFor(ctx, input);
    const viewer = viewerOf(live.host.room, ctx.visitor, input.playerId);
    await greet(live, ctx.visitor, viewer);
    return watch(live, viewer, ctx.settings.PACE);
  }),
});
