import type { ServerSettings } from '../../platform/settings.ts';

/** The push services of Chrome and its kin, Chromium, Firefox, Safari, and Edge on Windows. */
const BROWSERS_SERVICES = [
  /^fcm\.googleapis\.com$/,
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  /^([a-z0-9-]+\.)+push\.apple\.com$/,
  /^([a-z0-9-]+\.)+notify\.windows\.com$/,
];

/**
 * The server sends requests to whatever address a subscription names. Accepting only push services prevents
 * server-side request forgery.
 */
export function isAtPushService(endpoint: string, { PUSH_HOSTS }: Pick<ServerSettings, 'PUSH_HOSTS'>): boolean {
  const url = URL.parse(endpoint);
  if (url?.protocol !== 'https:' || url.username || url.password) return false;
  return PUSH_HOSTS.includes(url.host) || BROWSERS_SERVICES.some((service) => service.test(url.host));
}
