// What travels on a page's socket, besides calls.
import { z } from 'zod';
import { roomCodeSchema } from './game-schemas.ts';

/** What has changed for a person. After `everything`, a page fetches all of the others again. */
export type Changed =
  | 'account'
  | 'calls'
  | 'clubs'
  | 'coins'
  | 'daily'
  | 'friends'
  | 'notice'
  | 'results'
  | 'tables'
  | 'tournaments'
  | 'everything';

/** A person's topic first says whether the socket came with a cookie, and after that what has changed. */
export type PersonalUpdate = { readonly hasCookie: boolean } | { readonly changed: Changed };

/** What a page says of itself. It follows its person's topic afresh whenever this changes. */
export const pageStateSchema = z.strictObject({ isLooking: z.boolean(), room: roomCodeSchema.optional() });

export type PageState = z.output<typeof pageStateSchema>;

/** A message from the server's operator to every player. */
export interface OperatorNotice {
  readonly id: string;
  readonly text: string;
}
