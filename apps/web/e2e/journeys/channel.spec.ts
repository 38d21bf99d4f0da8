import { toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { register } from '../support/accounts.ts';
import { expect, test } from '../support/journey.ts';
import { stopClock } from '../support/page-clock.ts';
import { startSolo } from '../support/player.ts';

const STEP = 4000;

/** Stands between the page and the server, noting what the page sends. While `isDead`, nothing passes and nothing closes. */
async function tapLink(page) {
  const link = { isDead: false, sockets: 0, sent: [], unanswered: 0 };
  page.on('request', (request) => link.sent.push(request.url()));
  await page.routeWebSocket(/trpc/, (socket) => {
    link.sockets++;
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      link.sent.push(message);
      if (link.isDead) return;
      if (message === 'PING') link.unanswered++;
      server.send(message);
    });
    server.onMessage((message) => {
      if (link.isDead) return;
      socket.send(message);
      if (message === 'PONG') link.unanswered--;
    });
  });
  return link;
}

/** Lets the page's time pass, slowly enough for each ping to be answered. */
async function idle(page, link, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += STEP) {
    await page.clock.fastForward(STEP);
    await expect.poll(() => link.unanswered, { intervals: [5] }).toBe(0);
  }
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
    Object.assign(link, { isDead: false, sockets: 0, unanswered: 0 });
    await page.clock.resume();
    await page.goto(path, { waitUntil: 'networkidle' });
    // From here the page's time passes only as the test says.
    await stopClock(page);
    await idle(page, link, 3 * STEP);
    link.sent.length = 0;
    await idle(page, link, 64_000);
    expect([link.sockets, ...new Set(link.sent.filter((message) => message !== 'PONG'))], path).toEqual([1, 'PING']);
    if (!warning) continue;

    await expect(page.getByText(warning)).toBeHidden();
    link.isDead = true;
    await page.clock.runFor(15_000);
    await expect(page.getByText(warning), path).toBeVisible();
  }
});
