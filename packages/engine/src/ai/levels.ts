/** From the weakest to the strongest. */
export const LEVELS = Object.freeze(['easy', 'medium', 'challenging'] as const);

export type Level = (typeof LEVELS)[number];
