import type { Feature } from '../../core/feature.ts';
import { clubBelongings } from './belongings.ts';
import { eventKeeper } from './keeper.ts';
import { clubRouter } from './router.ts';

export const clubsFeature = {
  tables: clubBelongings.tables,
  calls: { club: clubRouter },
  belongings: [clubBelongings],
  keeper: eventKeeper,
} satisfies Feature;
