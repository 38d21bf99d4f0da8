// Part of the service worker. Release 1's pages cannot talk to a later server, and cannot reload themselves, so the
// worker that replaces release 1's does not wait for them to close: it takes over at once and reloads them.
const MARK = 'texas42-past-release-1';

async function install() {
  if (!self.registration.active) await caches.open(MARK);
  if (!(await caches.has(MARK))) await self.skipWaiting();
}

async function activate() {
  if (await caches.has(MARK)) return;
  await caches.open(MARK);
  await self.clients.claim();
  // Not awaited, since a page's request waits for this activation to end.
  for (const page of await self.clients.matchAll()) void page.navigate(page.url);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
