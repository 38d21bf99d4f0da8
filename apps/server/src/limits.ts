import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ApiError } from './api-error.ts';
import type { Settings } from './settings.ts';

/** So many in so many minutes, counted on each node. docs/operations.md says what each is counted by. */
const RATES = {
  'new rooms': [60, 60],
  'new rooms from one address': [600, 60],
  joins: [120, 10],
  'wrong room codes': [60, 10],
  connections: [1200, 10],
  moves: [3000, 1],
  messages: [30, 1],
  'sign-ins': [100, 10],
  'passwords from one address': [10, 10],
  passwords: [100, 60],
  'bug reports': [20, 60],
} as const;

type Rate = keyof typeof RATES;

export interface Limits {
  /** Counts one more, and throws if that is too many. */
  spend(rate: Rate, who: string): Promise<void>;
  /** Takes back one that was counted. */
  refund(rate: Rate, who: string): Promise<void>;
  /** Throws if one more would be too many. */
  check(rate: Rate, who: string): Promise<void>;
}

function tooFast(rate: Rate, milliseconds: number): ApiError {
  const minutes = Math.ceil(milliseconds / 60_000);
  const what = rate.startsWith('passwords') ? 'tries at this password' : rate;
  return new ApiError(
    'too-fast',
    `Too many ${what}. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`,
  );
}

export function createLimits({ RATE_LIMITS }: Settings): Limits {
  if (!RATE_LIMITS) return { async spend() {}, async refund() {}, async check() {} };
  const limiters = Object.fromEntries(
    Object.entries(RATES).map(([rate, [points, minutes]]) => [
      rate,
      new RateLimiterMemory({ points, duration: 60 * minutes }),
    ]),
  ) as Record<Rate, RateLimiterMemory>;
  return {
    async spend(rate, who) {
      await limiters[rate].consume(who).catch(({ msBeforeNext }) => Promise.reject(tooFast(rate, msBeforeNext)));
    },
    refund: async (rate, who) => void (await limiters[rate].reward(who)),
    async check(rate, who) {
      const used = await limiters[rate].get(who);
      if (used?.remainingPoints === 0 && used.msBeforeNext > 0) throw tooFast(rate, used.msBeforeNext);
    },
  };
}
