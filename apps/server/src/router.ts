import { accountRouter } from './accounts/router.ts';
import { leaderboardRouter } from './leaderboard/router.ts';
import { operatorRouter } from './operator/router.ts';
import { progressRouter } from './progress/router.ts';
import { roomRouter } from './rooms/router.ts';
import { shopRouter } from './shop/router.ts';
import { tournamentRouter } from './tournaments/router.ts';
import { createCallerFactory, router } from './trpc.ts';

export const appRouter = router({
  room: roomRouter,
  account: accountRouter,
  progress: progressRouter,
  shop: shopRouter,
  leaderboard: leaderboardRouter,
  operator: operatorRouter,
  tournament: tournamentRouter,
});

export type AppRouter = typeof appRouter;

export const callerFor = createCallerFactory(appRouter);

export type Caller = ReturnType<typeof callerFor>;
