import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import { digestOf, isToken, newToken } from '../tokens.ts';
import type { Context } from '../trpc.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Who is calling, by their cookies, and what they may use. */
    contextFor(request: FastifyRequest, reply?: FastifyReply): Promise<Context>;
  }
}

const GUEST_COOKIE = 'texas42_guest';
const SESSION_COOKIE = 'texas42_session';

/** The longest that browsers keep a cookie. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

export function cookieOptions(request: FastifyRequest, { PUBLIC_URL }: Settings) {
  const secure = request.protocol === 'https' || !!PUBLIC_URL?.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure } as const;
}

export function provideContext(app: FastifyInstance, services: Services): void {
  const { sessions, settings } = services;

  app.decorate('contextFor', async (request: FastifyRequest, reply?: FastifyReply): Promise<Context> => {
    const { [GUEST_COOKIE]: sent, [SESSION_COOKIE]: session } = request.cookies;
    const guest = isToken(sent) ? sent : newToken();
    const options = cookieOptions(request, settings);
    const remember = (name: string, token: string) =>
      reply?.setCookie(name, token, { ...options, maxAge: COOKIE_SECONDS });
    const closeSession = async () => isToken(session) && sessions.close(session);
    return {
      address: request.ip,
      visitor: { guest: digestOf(guest), account: isToken(session) ? await sessions.accountOf(session) : null },
      rememberGuest: () => remember(GUEST_COOKIE, guest),
      async signIn(account) {
        await closeSession();
        remember(SESSION_COOKIE, await sessions.open(account));
      },
      async signOut() {
        await closeSession();
        reply?.clearCookie(SESSION_COOKIE, options);
      },
      // Last, because an object that begins with a spread gets a shape of its own.
      ...services,
    };
  });
}
