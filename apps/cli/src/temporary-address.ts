import type { ServerSettings } from '@42/server';

/**
 * The sign-in settings for an address that will not last. Google sends people back only to a public address that was
 * registered with it beforehand, so passwords take its place.
 */
export const signInAtTemporaryAddress = (
  settings: ServerSettings,
  environment: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv => ({
  LOCAL_ACCOUNTS: environment.LOCAL_ACCOUNTS || 'on',
  ...(settings.OIDC_ISSUER === 'https://accounts.google.com' && { GOOGLE_CLIENT_ID: '', GOOGLE_CLIENT_SECRET: '' }),
});
