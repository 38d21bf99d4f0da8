import { RateLimiterMemory } from 'rate-limiter-flexible';
import { ApiError } from './api-error.ts';
import type { ServerSettings } from './settings.ts';

/**
 * Each limit is a count and a window in minutes, kept separately on each node. A network's limits allow for a hall of
 * 600 phones.
 */
const RATES = {
  'new rooms': [60, 60],
  'new rooms from this network': [3000, 60],
  'new tournaments': [30, 60],
  'new tournaments from this network': [300, 60],
  'new clubs': [10, 60],
  'new clubs from this network': [100, 60],
  joins: [120, 10],
  'joins from this network': [6000, 10],
  connections: [1200, 10],
  'connections from this network': [30_000, 10],
  'wrong room codes': [60, 10],
  'wrong room codes from this network': [2000, 240],
  'tries at one wrong room code': [1, 240],
  'wrong tournament codes from this network': [2000, 240],
  'wrong club codes from this network': [2000, 240],
  'changes to clubs': [300, 1],
  'changes to tournaments': [1200, 1],
  moves: [3000, 1],
  messages: [30, 1],
  'sign-ins from this network': [2400, 10],
  'tries at this password from this network': [10, 10],
  'tries at this password': [100, 60],
  'bug reports': [20, 60],
  'reports of players': [10, 60],
  'reports of players from this network': [100, 60],
  subscriptions: [120, 60],
  'subscriptions from this network': [3000, 60],
  'requests and invitations': [120, 60],
  'kilobytes of progress': [5000, 60],
  'kilobytes of progress from this network': [30_000, 60],
} as const;

type Rate = keyof typeof RATES;

/** The rates that have a limit for a person and another for their network. */
type SharedRate = { [Each in Rate]: `${Each} from this network` extends Rate ? Each : never }[Rate];

export interface Limits {
  /** Counts one more, or `amount` more, and throws if that is too many. */
  spend(rate: Rate, who: string, amount?: number): Promise<void>;
  /** Takes back one that was counted. */
  refund(rate: Rate, who: string): Promise<void>;
  /** Throws if one more would be too many. */
  check(rate: Rate, who: string): Promise<void>;
}

export function waitInWords(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000);
  return minutes === 1 ? 'a minute' : `${minutes} minutes`;
}

const tooFast = (rate: Rate, milliseconds: number) =>
  new ApiError('too-fast', `Too many ${rate}. Try again in ${waitInWords(milliseconds)}.`);

/**
 * Counts against both the person's limit and their network's. The first keeps one person from using up the second, and
 * the second stops someone who clears their cookies.
 */
export async function spendOwnAndShared(
  { limits, visitor, address }: { limits: Limits; visitor: { person: string }; address: string },
  rate: SharedRate,
  amount = 1,
): Promise<void> {
  await limits.check(`${rate} from this network`, address);
  await limits.spend(rate, visitor.person, amount);
  await limits.spend(`${rate} from this network`, address, amount);
}

export function createLimits({ RATE_LIMITS }: ServerSettings): Limits {
  if (!RATE_LIMITS) return { async spend() {}, async refund() {}, async check() {} };
  const limiters = Object.fromEntries(
    Object.entries(RATES).map(([rate, [points, minutes]]) => [
      rate,
      new RateLimiterMemory({ points, duration: 60 * minutes }),
    ]),
  ) as Record<Rate, RateLimiterMemory>;
  return {
    async spend(rate, who, amount = 1) {
      await limiters[rate]
        .consume(who, amount)
        .catch(({ msBeforeNext }) => Promise.reject(tooFast(rate, msBeforeNext)));
    },
    refund: async (rate, who) => void (await limiters[rate].reward(who)),
    async check(rate, who) {
      const used = await limiters[rate].get(who);
      if (used?.remainingPoints === 0 && used.msBeforeNext > 0) throw tooFast(rate, used.msBeforeNext);
    },
  };
}
