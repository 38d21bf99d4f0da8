import { z } from 'zod';
import { placeSchema } from '../../core/rooms/seats.ts';
import { procedure, router } from '../../core/trpc.ts';
import { spendOwnAndShared } from '../../platform/limits.ts';
import { vapidKeysIn } from './keys.ts';
import { nudge } from './nudge.ts';
import { endpointSchema, saveSubscription, subscriptionSchema, unsubscribe } from './subscriptions.ts';

export const subscribeSchema = z.object({ subscription: subscriptionSchema });

export const unsubscribeSchema = z.object({ subscription: z.object({ endpoint: endpointSchema }).optional() });

export const pushRouter = router({
  key: procedure.query(async ({ ctx }) => ({ key: (await vapidKeysIn(ctx.db)).publicKey })),

  subscribe: procedure.input(subscribeSchema).mutation(async ({ ctx, input }) => {
    await spendOwnAndShared(ctx, 'subscriptions');
    await saveSubscription(ctx, input.subscription);
    ctx.rememberGuest();
  }),

  unsubscribe: procedure
    .input(unsubscribeSchema)
    .mutation(({ ctx, input }) => unsubscribe(ctx, input.subscription?.endpoint)),

  nudge: procedure.input(placeSchema).mutation(async ({ ctx, input }) => {
    await ctx.limits.spend('messages', ctx.visitor.person);
    return nudge(ctx, input);
  }),
});
