import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { test as base, expect } from './support/fixtures.ts';
import { stopOldWorkers } from './support/old-worker.ts';
import { button, dialog, link, playUntil } from './support/player.ts';

const FIRST_RETRY = 1000;

/** The built app with its style sheet under a new name, which is all that a small change to it would do. */
const asNextBuild = (text) =>
  text.replace(/(assets\/index-[\w-]+)\.css/g, '$1.next.css').replaceAll('revision:"', 'revision:"next');

/** A test cannot route the request for a service worker's script, so the game is served through this. */
const test = base.extend({
  site: async ({ server }, use) => {
    const { hostname, port } = new URL(server.url);
    let isNext = false;
    const sockets = new Set();
    const proxy = createServer((incoming, outgoing) => {
      const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
      delete headers['if-none-match'];
      delete headers['if-modified-since'];
      const path = incoming.url.replace('.next.css', '.css');
      const passed = request({ hostname, port, path, headers, method: incoming.method }, async (reply) => {
        const body = await buffer(reply);
        const namesFiles = path === '/sw.js' || reply.headers['content-type']?.includes('html');
        delete reply.headers['content-length'];
        outgoing.writeHead(reply.statusCode, reply.headers).end(isNext && namesFiles ? asNextBuild(`${body}`) : body);
      });
      incoming.pipe(passed);
    });
    proxy.on('upgrade', ({ url, headers }, socket) => {
      const passed = connect(port, hostname);
      sockets.add(socket.on('close', () => sockets.delete(socket)));
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      passed.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
      for (const end of [socket, passed]) end.on('error', () => end.destroy());
      socket.pipe(passed).pipe(socket);
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    /** A new build comes with a restart, which ends every socket. */
    async function deploy() {
      await expect.poll(() => sockets.size).toBeGreaterThan(0);
      isNext = true;
      for (const socket of sockets) socket.destroy();
    }
    await use({ url: `http://127.0.0.1:${proxy.address().port}`, deploy });
    proxy.close().closeAllConnections();
  },
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page }, use) => {
    const endStopping = await stopOldWorkers(page);
    await use(page);
    endStopping();
  },
});

const nextStyles = (page) => page.locator('link[href$=".next.css"]');

const isStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Lets the page find the next build and store it, and gives it many chances to reload. */
async function letItNotice(page, site) {
  await page.evaluate(() => {
    navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { hasNextWorker: true });
  });
  await site.deploy();
  await page.clock.fastForward(FIRST_RETRY);
  await page.waitForFunction(() => window.hasNextWorker && navigator.serviceWorker.controller.state === 'activated');
  await page.clock.runFor(5000);
}

const isSamePage = (page) => page.evaluate(() => window.hasNextWorker === true);

test.beforeEach(({ page }) => page.clock.install());

test('a page that opens from the cache brings the next build by itself, and that works offline', async ({
  page,
  site,
  context,
}) => {
  await page.goto('/tournaments');
  await isStored(page);
  await site.deploy();
  await page.reload();
  await expect(nextStyles(page)).toBeAttached();
  await context.setOffline(true);
  await page.goto('/score-pad');
  await expect(page.getByRole('heading', { name: 'Score Pad' })).toBeVisible();
  await expect(nextStyles(page)).toBeAttached();
});

test('a dialog holds the page until it is closed', async ({ page, site }) => {
  await page.goto('/');
  await isStored(page);
  await button(page, 'Settings').click();
  await dialog(page, 'Settings').waitFor();
  await letItNotice(page, site);
  expect(await isSamePage(page)).toBe(true);
  await page.keyboard.press('Escape');
  await expect(nextStyles(page)).toBeAttached();
});

test('a field that was typed in holds the page until the person moves on', async ({ page, site }) => {
  await page.goto('/tournaments');
  await isStored(page);
  await page.getByLabel("Tournament's name").fill('Harvest Cup');
  await letItNotice(page, site);
  expect(await isSamePage(page)).toBe(true);
  await expect(page.getByLabel("Tournament's name")).toHaveValue('Harvest Cup');
  await link(page, 'Back to Lobby').click();
  await expect(nextStyles(page)).toBeAttached();
});

test('a table is left alone during a hand, and updates in the next shake', async ({ page, site }) => {
  // The test server makes no pauses, so its shake is over at once. A table in the browser has a real one.
  await page.goto('/offline');
  await isStored(page);
  const skipUntil = (wanted) => playUntil([page], () => page.clock.fastForward(2000).then(() => wanted.isVisible()));
  await skipUntil(button(page, 'Place Your Bid'));
  await letItNotice(page, site);
  expect(await isSamePage(page)).toBe(true);
  await skipUntil(button(page, 'Continue'));
  expect(await isSamePage(page)).toBe(true);
  await button(page, 'Continue').click();
  await expect(nextStyles(page)).toBeAttached();
  await expect(page.locator('.game-screen')).toBeVisible();
});

test.describe('with no service worker, as on a home network', () => {
  test.use({ serviceWorkers: 'block' });

  test('a page that is left open updates when its server has restarted', async ({ page, site }) => {
    const [look] = await Promise.all([page.waitForResponse(/latest/), page.goto('/learn')]);
    await look.finished();
    await page.getByRole('heading', { name: 'Learn 42' }).waitFor();
    await site.deploy();
    await page.clock.fastForward(FIRST_RETRY);
    await expect(nextStyles(page)).toBeAttached();
  });

  test('a page that a reload does not mend reloads only once', async ({ page }) => {
    let loads = 0;
    let looks = 0;
    page.on('requestfinished', (sent) => sent.url().endsWith('?latest') && looks++);
    page.on('request', (sent) => sent.isNavigationRequest() && loads++);
    await page.route('/index.html?latest', (route) => route.fulfill({ body: '/assets/never-served.js' }));
    await page.goto('/learn');
    await expect.poll(() => looks).toBe(2);
    await page.getByRole('heading', { name: 'Learn 42' }).waitFor();
    await page.clock.runFor(5000);
    expect(loads).toBe(2);
  });
});
