import { createHash, randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';
import type { Context } from '../trpc.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Who is calling, by their cookies, and what they may use. */
    contextFor(request: FastifyRequest, reply?: FastifyReply): Promise<Context>;
  }
}

const GUEST_COOKIE = 'texas42_guest';

const TOKEN_BYTES = 24;

const isToken = (text: string | undefined): text is string => /^[\w-]{32}$/.test(text ?? '');

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** The log keeps only this, so that a copy of the database owns nobody's seat. */
const guestIdOf = (token: string) => createHash('sha256').update(token).digest('base64url').slice(0, 22);

export function provideContext(app: FastifyInstance, services: Services): void {
  const isHttps = (request: FastifyRequest) =>
    request.protocol === 'https' || !!services.settings.PUBLIC_URL?.startsWith('https:');

  app.decorate('contextFor', async (request: FastifyRequest, reply?: FastifyReply): Promise<Context> => {
    const sent = request.cookies[GUEST_COOKIE];
    const token = isToken(sent) ? sent : randomBytes(TOKEN_BYTES).toString('base64url');
    const options = { path: '/', httpOnly: true, sameSite: 'lax', secure: isHttps(request) } as const;
    return {
      ...services,
      visitor: { guest: guestIdOf(token), account: null },
      rememberGuest: () => reply?.setCookie(GUEST_COOKIE, token, { ...options, maxAge: COOKIE_SECONDS }),
    };
  });
}
