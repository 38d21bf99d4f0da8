import { roomRouter } from './rooms/router.ts';
import { createCallerFactory, router } from './trpc.ts';

export const appRouter = router({ room: roomRouter });

export type AppRouter = typeof appRouter;

export const callerFor = createCallerFactory(appRouter);

export type Caller = ReturnType<typeof callerFor>;
