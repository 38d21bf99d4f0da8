/** The page and the command review with one seed, so that they give the same grades. */
export const REVIEW_SEED = 42;
