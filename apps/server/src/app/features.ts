import type { Feature } from '../core/feature.ts';
import { peopleCore } from '../core/people/feature.ts';
import { resultsCore } from '../core/results/feature.ts';
import { roomsCore } from '../core/rooms/feature.ts';
import { accountsFeature } from '../features/accounts/feature.ts';
import { clubsFeature } from '../features/clubs/feature.ts';
import { findingFeature } from '../features/finding/feature.ts';
import { friendsFeature } from '../features/friends/feature.ts';
import { operatorFeature } from '../features/operator/feature.ts';
import { progressFeature } from '../features/progress/feature.ts';
import { pushFeature } from '../features/push/feature.ts';
import { ratingsFeature } from '../features/ratings/feature.ts';
import { studyFeature } from '../features/study/feature.ts';
import { tournamentsFeature } from '../features/tournaments/feature.ts';

/** Each comes after those that it depends on, so the three parts of the core come first. */
const LIST = [
  peopleCore,
  resultsCore,
  roomsCore,
  accountsFeature,
  progressFeature,
  ratingsFeature,
  friendsFeature,
  studyFeature,
  findingFeature,
  tournamentsFeature,
  clubsFeature,
  pushFeature,
  operatorFeature,
] as const;

export const FEATURES: readonly Feature[] = LIST;

type CallsOf<List> = List extends readonly [infer First extends Feature, ...infer Rest]
  ? First['calls'] & CallsOf<Rest>
  : unknown;

export const CALLS: CallsOf<typeof LIST> = Object.assign({}, ...FEATURES.map(({ calls }) => calls));

/**
 * A person is handed over in the list's reverse order. Tournaments open rooms and rooms make results, so in any other
 * order a later step could put the old person back into rows that had already been handed over.
 */
export const BELONGINGS = FEATURES.toReversed().flatMap(({ belongings = [] }) => belongings);

export const KEEPER = clubsFeature.keeper;

export const READERS = FEATURES.flatMap(({ reader }) => reader ?? []);
