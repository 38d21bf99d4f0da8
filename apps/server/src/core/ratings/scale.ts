import type { Difficulty } from '@42/room';

/** The likeliest strength, and its standard deviation. */
export interface Rating {
  readonly mu: number;
  readonly sigma: number;
}

export const NEWCOMER: Rating = { mu: 1500, sigma: 250 };

/** Measured as `docs/ratings.md` says. */
export const BOT_RATINGS: Readonly<Record<Difficulty, number>> = { easy: 1310, medium: 1500, challenging: 1880 };
