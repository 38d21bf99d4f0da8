const STOP_EVERY = 3000;

/**
 * A new service worker takes over once the old one has stopped. A request that comes while the old one is stopping
 * starts it again, and Chromium then stops it after 30 idle seconds. It does not while a debugger is attached, as
 * Playwright's always is, so this stops it in Chromium's place. Returns the way to end that.
 */
export async function stopOldWorkers(page) {
  const devtools = await page.context().newCDPSession(page);
  const statuses = new Map();
  devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
  });
  await devtools.send('ServiceWorker.enable');
  const idOf = (status) => [...statuses.keys()].find((id) => statuses.get(id) === status);
  const timer = setInterval(() => {
    const versionId = idOf('activated');
    if (versionId && idOf('installed')) void devtools.send('ServiceWorker.stopWorker', { versionId });
  }, STOP_EVERY);
  return () => clearInterval(timer);
}
