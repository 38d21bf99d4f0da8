import { clip, LIMITS, lineOfText } from '@42/protocol';
import { CodeChallengeMethod, decodeIdToken, OAuth2Client } from 'arctic';
import { z } from 'zod';
import { withTimeout } from '../../platform/deadline.ts';
import type { ServerSettings } from '../../platform/settings.ts';

const REQUEST_TIMEOUT = 10_000;

const discoverySchema = z.object({
  issuer: z.string(),
  authorization_endpoint: z.url(),
  token_endpoint: z.url(),
  userinfo_endpoint: z.url().optional(),
});

const tokenSchema = z.looseObject({
  iss: z.string(),
  aud: z.union([z.string(), z.array(z.string())]),
  exp: z.number(),
  sub: z.string().min(1).max(255),
});

const profileSchema = z.object({
  email: z.email().max(254).toLowerCase().nullable().catch(null),
  email_verified: z.literal([true, 'true']).nullable().catch(null),
  // Some providers give the e-mail address as the name. Names are public, so such a name is not used.
  name: lineOfText('A name', 200)
    .refine((name) => !name.includes('@'))
    .nullable()
    .catch(null),
  picture: z
    .url({ protocol: /^https$/ })
    .nullable()
    .catch(null),
});

export interface Identity {
  readonly providerId: string;
  /** Null unless the provider has verified it. */
  readonly email: string | null;
  readonly name: string | null;
  readonly profileImageUrl: string | null;
}

/** One browser's try at signing in. */
export interface Attempt {
  readonly state: string;
  readonly verifier: string;
  readonly callback: string;
}

export interface Provider {
  addressFor(attempt: Attempt): Promise<string>;
  identify(attempt: Attempt, code: string): Promise<Identity>;
}

async function fetchJson(url: string, headers = {}): Promise<unknown> {
  const response = await fetch(url, { headers, signal: AbortSignal.timeout(REQUEST_TIMEOUT) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/** Google, or any other OpenID Connect provider. Undefined if none is set up. */
export function providerIn({
  GOOGLE_CLIENT_ID: id,
  GOOGLE_CLIENT_SECRET: secret,
  OIDC_ISSUER,
}: ServerSettings): Provider | undefined {
  if (!id || !secret) return undefined;
  const discover = async () =>
    discoverySchema.parse(await fetchJson(`${OIDC_ISSUER}/.well-known/openid-configuration`));
  const clientFor = ({ callback }: Attempt) => new OAuth2Client(id, secret, callback);
  return {
    async addressFor(attempt) {
      const { authorization_endpoint } = await discover();
      const scopes = ['openid', 'profile', 'email'];
      return clientFor(attempt).createAuthorizationURLWithPKCE(
        authorization_endpoint,
        attempt.state,
        CodeChallengeMethod.S256,
        attempt.verifier,
        scopes,
      ).href;
    },
    async identify(attempt, code) {
      const { issuer, token_endpoint, userinfo_endpoint } = await discover();
      // The library takes no abort signal, so a request that times out is left to end by itself.
      const tokens = await withTimeout(REQUEST_TIMEOUT, token_endpoint, () =>
        clientFor(attempt).validateAuthorizationCode(token_endpoint, code, attempt.verifier),
      );
      // It came straight from the token endpoint, so OpenID Connect Core 3.1.3.7 lets TLS stand for its signature.
      const token = tokenSchema.parse(decodeIdToken(tokens.idToken()));
      // Google may name itself without the scheme.
      const isOurs = [token.iss, `https://${token.iss}`].includes(issuer) && [token.aud].flat().includes(id);
      if (!isOurs || token.exp * 1000 < Date.now())
        throw new Error('the ID token is expired, or meant for someone else');
      const authorization = `Bearer ${tokens.accessToken()}`;
      const more = !token.email && userinfo_endpoint ? await fetchJson(userinfo_endpoint, { authorization }) : {};
      const profile = profileSchema.parse({
        ...token,
        ...z.looseObject({ sub: z.literal(token.sub) }).safeParse(more).data,
      });
      return {
        providerId: `${issuer} ${token.sub}`,
        email: profile.email_verified ? profile.email : null,
        name: profile.name && clip(profile.name, 2 * LIMITS.name),
        profileImageUrl: profile.picture,
      };
    },
  };
}
