import type { Feature } from '../../core/feature.ts';
import { ratingChanges, ratings } from '../../core/ratings/schema.ts';
import { ratingWithPast } from '../../core/ratings/shown.ts';
import { lockAccounts } from '../../core/results/accounts.ts';
import { rateAccounts } from './keep.ts';
import { ratingRouter } from './router.ts';

/** Only this feature writes the ratings, which any feature may show. */
export const ratingsFeature = {
  tables: [ratings, ratingChanges],
  calls: { rating: ratingRouter },
  belongings: [
    {
      tables: [ratings, ratingChanges],
      merge: 'guests have none',
      forget: 'by cascade',
      download: async (db, account) => ({ rating: await ratingWithPast(db, account) }),
      tidy: 'kept with the account',
    },
  ],
  reader: {
    name: 'ratings',
    needsOrder: true,
    wants: ({ kind, rated }) => rated && kind !== 'hand',
    read: async ({ db }, result) => rateAccounts(db, result, await lockAccounts(db, result)),
  },
} satisfies Feature;
