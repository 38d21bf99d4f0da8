import { toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { register } from '../support/accounts.ts';
import { expect, test } from '../support/journey.ts';
import { stopClock } from '../support/page-clock.ts';
import { startSolo } from '../support/player.ts';

const STEP = 4000;

/**
 * Stands between the page and the server, noting what the page sends, and which requests and sockets await an answer.
 * While `isDead`, nothing passes and nothing closes.
 */
async function tapLink(page) {
  const link = { isDead: false, sockets: new Set(), awaited: new Set(), sent: [] };
  page.on('request', (request) => {
    link.sent.push(request.url());
    link.awaited.add(request);
  });
  page.on('requestfinished', (request) => link.awaited.delete(request));
  page.on('requestfailed', (request) => link.awaited.delete(request));
  await page.routeWebSocket(/trpc/, (socket) => {
    link.sockets.add(socket);
    link.awaited.add(socket);
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      // A pong only answers the server, which pings by the real time.
      if (message !== 'PONG') {
        link.sent.push(message);
        link.awaited.add(socket);
      }
      if (!link.isDead) server.send(message);
    });
    server.onMessage((message) => {
      if (link.isDead) return;
      socket.send(message);
      link.awaited.delete(socket);
    });
    socket.onClose(() => {
      link.sockets.delete(socket);
      link.awaited.delete(socket);
      if (!link.isDead) void server.close();
    });
  });
  return link;
}

/** Lets a minute of the page's time pass, slowly enough for each call to be answered. Returns what the page sent. */
async function sentInIdleMinute(page, link) {
  link.sent.length = 0;
  for (let passed = 0; passed <= 60_000; passed += STEP) {
    await page.clock.fastForward(STEP);
    await expect.poll(() => link.awaited.size, { intervals: [5] }).toBe(0);
  }
  return [...new Set(link.sent)];
}

test('an idle page has one socket and sends only its keep-alive, and notices a dead link within 15 s', async ({
  page,
  fastForward,
}) => {
  await page.clock.install();
  const link = await tapLink(page);
  await page.goto('/');
  await register(page, 'Idle');
  const made = await page.request.post('/api/tournaments', {
    data: { name: 'Cup', venue: 'online', bracket: { lives: 1 } },
  });
  const tournament = `/tournaments/${(await made.json()).tournament.code}`;
  await startSolo(page);
  await fastForward(page, toPlay('Idle'));

  for (const [path, warning] of [
    [page.url(), 'Connection lost. Your seat is kept.'],
    ['/tables', 'The connection is lost'],
    [tournament, 'The connection is lost'],
    [`${tournament}/projector`, 'The connection is lost'],
    ['/', undefined],
  ]) {
    await page.clock.resume();
    // A page that is left does not report the end of its socket.
    await page.goto('about:blank');
    link.isDead = false;
    link.sockets.clear();
    link.awaited.clear();
    await page.goto(path);
    // From here the page's time passes only as the test says.
    await stopClock(page);
    // The page may still be loading in its first minutes. One that polls never has a quiet minute.
    await expect.poll(() => sentInIdleMinute(page, link), { message: path }).toEqual(['PING']);
    expect(link.sockets.size, path).toBe(1);
    if (!warning) continue;

    await expect(page.getByText(warning)).toBeHidden();
    link.isDead = true;
    await page.clock.runFor(15_000);
    await expect(page.getByText(warning), path).toBeVisible();
  }
});
