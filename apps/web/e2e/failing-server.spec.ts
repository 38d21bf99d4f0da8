import { register } from './support/accounts.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { stopClock } from './support/page-clock.ts';
import { button, link } from './support/player.ts';

// Requests that pass through a service worker cannot be failed by a test.
test.use({ ...PHONE, serviceWorkers: 'block', reducedMotion: 'reduce' });

const FAILURES = {
  'answers 503': (route) => route.fulfill({ status: 503, contentType: 'text/html', body: '<h1>Unavailable</h1>' }),
  'is out of reach': (route) => route.abort('internetdisconnected'),
};

const named = (name) => (page) => button(page, name);
const words = (text) => (page) => page.getByText(text).first();

/** Each screen, with what it must offer. Those that need no server offer their usual start. */
const SCREENS = [
  ['/', named('Offline: Try Again')],
  ['/game/ABCDEF', named('Try Again')],
  ['/tournaments', named('Create Tournament')],
  ['/tournaments/ABCDEF', named('Try Again')],
  ['/tournaments/ABCDEF/projector', named('Try Again')],
  ['/tables', words('Check your connection')],
  ['/friends', named('Try Again')],
  ['/players/somebody', named('Try Again')],
  ['/operator', named('Reload')],
  ['/review', words('cannot be reached')],
  ['/puzzles', words('cannot be reached')],
  ['/puzzles/mine', words('cannot be reached')],
  ['/puzzles/all', (page) => page.locator('.board')],
  ['/auto-play', named('Start')],
  ['/offline', (page) => page.locator('.board')],
  ['/daily', (page) => page.locator('.board')],
  ['/learn/first-hand', (page) => page.locator('.board')],
  ['/trick-tester', (page) => page.locator('.board')],
  ['/learn', (page) => link(page, 'Back to Lobby')],
  ['/review/enter', (page) => link(page, 'Back to Lobby')],
  ['/advice', words('Tap your dominoes')],
  ['/score-pad', (page) => page.getByRole('region', { name: 'Score: Us' })],
  ['/nowhere', (page) => link(page, 'Back to Lobby')],
];

/** A call may be made as the screen opens and in each step of the clock. The last screen's final one may be counted too. */
const STEPS = 3;
const STEP = 5000;
const MAX_OF_ONE_CALL = STEPS + 2;

/** Fails every call and socket, and returns how often each has been tried. */
async function failCalls(page, failure, calls = /\/(trpc|api)\/|\?latest/) {
  const counts = new Map();
  const count = (url) => counts.set(new URL(url).pathname, (counts.get(new URL(url).pathname) ?? 0) + 1);
  await page.route(calls, (route) => {
    count(route.request().url());
    return failure(route);
  });
  await page.routeWebSocket(/trpc/, (socket) => {
    count(socket.url());
    socket.close();
  });
  return counts;
}

/** The page's clock moves only a little while it is waited for, so a slow machine makes no more calls than a quick one. */
async function seeWhileTicking(page, offer) {
  await expect.poll(() => page.clock.runFor(100).then(() => offer(page).isVisible()), { intervals: [10] }).toBe(true);
}

async function visit(page, counts, [path, offer]) {
  counts.clear();
  await page.goto(path);
  await seeWhileTicking(page, offer);
  // A call that repeats without a pause needs a few turns of the page's timers to show itself.
  for (let turn = 0; turn < 8; turn++) await page.clock.runFor(10);
  for (let step = 0; step < STEPS; step++) {
    await page.clock.fastForward(STEP);
    await seeWhileTicking(page, offer);
  }
  expect(counts.get('/trpc/account.me') ?? counts.get('/trpc/tournament.mine'), path).toBeGreaterThan(0);
  expect(
    [...counts].filter(([, count]) => count > MAX_OF_ONE_CALL),
    path,
  ).toEqual([]);
}

for (const [how, failure] of Object.entries(FAILURES)) {
  test(`when the server ${how}, every screen makes few calls and offers something to do`, async ({ page }) => {
    await page.clock.install();
    await stopClock(page);
    const counts = await failCalls(page, failure);
    for (const screen of SCREENS) await visit(page, counts, screen);
  });
}

test("so do an account's screens, when the server fails after saying who is signed in", async ({ page }) => {
  await page.goto('/');
  await register(page, 'Patient');
  await page.clock.install();
  await stopClock(page);
  const counts = await failCalls(page, FAILURES['answers 503'], /\/trpc\/(?!account\.me)/);
  await visit(page, counts, ['/', words('Failed to load leaderboard')]);
  await visit(page, counts, ['/friends', words('cannot be reached')]);
  await visit(page, counts, ['/players/somebody', named('Try Again')]);
});

test('a screen comes back by itself when the server does', async ({ page }) => {
  await page.clock.install();
  await stopClock(page);
  await failCalls(page, FAILURES['answers 503']);
  await page.goto('/tournaments/ABCDEF');
  await seeWhileTicking(page, words('Could Not Load'));
  await page.unrouteAll();
  await page.clock.fastForward(10_000);
  await seeWhileTicking(page, words('No Tournament'));
});
