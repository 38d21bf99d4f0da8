import { accountRouter } from './accounts/router.ts';
import { findingRouter } from './finding/router.ts';
import { friendRouter } from './friends/router.ts';
import { leaderboardRouter } from './leaderboard/router.ts';
import { operatorRouter } from './operator/router.ts';
import { progressRouter } from './progress/router.ts';
import { ratingRouter } from './ratings/router.ts';
import { roomRouter } from './rooms/router.ts';
import { shopRouter } from './shop/router.ts';
import { strangerRouter } from './strangers/router.ts';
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
  finding: findingRouter,
  rating: ratingRouter,
  friend: friendRouter,
  stranger: strangerRouter,
});

export type AppRouter = typeof appRouter;

export const callerFor = createCallerFactory(appRouter);

export type Caller = ReturnType<typeof callerFor>;
