import { ERROR_STATUS } from '@42/protocol';
import type { Visitor } from '@42/room';
import { initTRPC } from '@trpc/server';
import { problemOf } from './api-error.ts';
import type { Services } from './services.ts';

export interface Context extends Services {
  readonly visitor: Visitor;
  /** Sets or renews the cookie that owns the visitor's seats. */
  rememberGuest(): void;
}

export const { router, procedure, createCallerFactory } = initTRPC.context<Context>().create({
  errorFormatter({ error, shape }) {
    const { message, code } = problemOf(error);
    return { message, code: shape.code, data: { code, httpStatus: ERROR_STATUS[code] } };
  },
});
