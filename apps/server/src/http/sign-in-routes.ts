import { generateCodeVerifier, generateState } from 'arctic';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { providerIn } from '../accounts/provider.ts';
import { idByIdentity } from '../accounts/users.ts';
import type { Services } from '../services.ts';
import { cookieOptions } from './context.ts';

const ATTEMPT_COOKIE = 'texas42_sign_in';
const ATTEMPT_SECONDS = 600;

/** A page of our own, so that sign-in cannot be made to lead elsewhere. */
const pageSchema = z
  .string()
  .regex(/^(\/[\w-]{1,20}){1,2}$/)
  .catch('/');

const answerSchema = z.object({ code: z.string(), state: z.string(), error: z.string() }).partial().catch({});

/** The addresses that a browser is sent to. A failure leads back to the page, which explains `?sign-in=`. */
export function signInRoutes(app: FastifyInstance, { settings, db, limits }: Services): void {
  const provider = providerIn(settings);
  const callbackFor = ({ protocol, host }: FastifyRequest) =>
    `${settings.PUBLIC_URL ?? `${protocol}://${host}`}/auth/google/callback`;

  app.get<{ Querystring: { next?: unknown } }>('/auth/google', async (request, reply) => {
    const page = pageSchema.parse(request.query.next);
    if (!provider) return reply.redirect(`/?sign-in=${settings.LOCAL_ACCOUNTS ? 'local' : 'off'}`);
    await limits.spend('sign-ins', request.ip);
    const attempt = { state: generateState(), verifier: generateCodeVerifier(), callback: callbackFor(request) };
    const options = { ...cookieOptions(request, settings), maxAge: ATTEMPT_SECONDS };
    reply.setCookie(ATTEMPT_COOKIE, [attempt.state, attempt.verifier, page].join('.'), options);
    const address = await provider
      .addressFor(attempt)
      .catch((err) => request.log.error({ err }, 'Sign-in could not start'));
    return reply.redirect(address ?? '/?sign-in=failed');
  });

  app.get('/auth/google/callback', async (request, reply) => {
    const [state, verifier, page] = request.cookies[ATTEMPT_COOKIE]?.split('.') ?? [];
    const answer = answerSchema.parse(request.query);
    reply.clearCookie(ATTEMPT_COOKIE, cookieOptions(request, settings));
    if (answer.error) return reply.redirect(`/?sign-in=${answer.error === 'access_denied' ? 'refused' : 'failed'}`);
    if (!provider || !state || !verifier || answer.state !== state || !answer.code)
      return reply.redirect('/?sign-in=expired');
    await limits.spend('sign-ins', request.ip);
    const identity = await provider
      .identify({ state, verifier, callback: callbackFor(request) }, answer.code)
      .catch((err) => request.log.error({ err }, 'Sign-in could not finish'));
    if (!identity) return reply.redirect('/?sign-in=failed');
    await (await app.contextFor(request, reply)).signIn(await idByIdentity(db, identity));
    return reply.redirect(pageSchema.parse(page));
  });

  app.get('/auth/logout', async (request, reply) => {
    if (request.headers['sec-fetch-site'] !== 'cross-site') await (await app.contextFor(request, reply)).signOut();
    return reply.redirect('/');
  });
}
