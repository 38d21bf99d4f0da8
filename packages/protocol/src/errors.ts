import type { RefusalCode } from '@42/room';

const REFUSALS = {
  'invalid-rules': 400,
  'invalid-action': 400,
  'invalid-deal': 400,
  'invalid-record': 400,
  'not-your-seat': 403,
  'not-the-host': 403,
  'wrong-phase': 409,
  'not-your-turn': 409,
  'not-the-shaker': 409,
  'must-bid': 409,
  'bid-too-low': 409,
  'bid-not-allowed': 409,
  'too-few-doubles': 409,
  'declaration-not-allowed': 409,
  'not-in-hand': 409,
  'must-follow': 409,
  'no-such-player': 409,
  'room-full': 409,
  'room-finished': 409,
  'seat-taken': 409,
  'already-started': 409,
  'trick-not-acknowledged': 409,
  'cannot-lay-down': 409,
  'cannot-take-back': 409,
  'team-chat-off': 409,
} as const satisfies Record<RefusalCode, number>;

/** Every `code` that an error can carry, with its HTTP status. */
export const ERROR_STATUS = {
  ...REFUSALS,
  malformed: 400,
  'signed-out': 401,
  'wrong-password': 401,
  'foreign-origin': 403,
  'local-accounts-off': 403,
  'not-owned': 403,
  'not-found': 404,
  'room-not-found': 404,
  'username-taken': 409,
  'already-owned': 409,
  'too-few-coins': 409,
  'too-big': 413,
  'too-fast': 429,
  'server-error': 500,
  'database-down': 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;
