import { ERROR_STATUS } from '@42/protocol';
import type { Visitor } from '@42/room';
import { initTRPC } from '@trpc/server';
import { signedOut } from './accounts/users.ts';
import { problemOf } from './api-error.ts';
import type { Services } from './services.ts';

export interface Context extends Services {
  readonly visitor: Visitor;
  /** The caller's network address, for limits. */
  readonly address: string;
  /** Sets or renews the cookie that owns the visitor's seats. */
  rememberGuest(): void;
  signIn(account: string): Promise<void>;
  signOut(): Promise<void>;
}

export const { router, procedure, createCallerFactory } = initTRPC.context<Context>().create({
  // Only on a socket is a subscriber that never reads cut off.
  sse: { enabled: false },
  errorFormatter({ error, shape }) {
    const { message, code } = problemOf(error);
    return { message, code: shape.code, data: { code, httpStatus: ERROR_STATUS[code] } };
  },
});

export const accountProcedure = procedure.use(({ ctx: { visitor }, next }) => {
  if (!visitor.account) throw signedOut();
  return next({ ctx: { account: visitor.account } });
});
