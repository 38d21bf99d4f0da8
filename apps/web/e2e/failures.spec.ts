import { openProfile, register } from './support/accounts.ts';
import { writeReport } from './support/bug-report.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { stopClock } from './support/page-clock.ts';
import { button, choose, dialog, link, playable, playUntil, startSolo, toast, wake } from './support/player.ts';
import { create } from './support/tournaments.ts';

// Requests that pass through a service worker cannot be failed by a test.
test.use({ serviceWorkers: 'block' });

test('a lost connection is tried five times, with the stated waits, and again when the tab wakes', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await startSolo(page);
  await stopClock(page);
  await server.kill('SIGTERM');
  for (const [index, seconds] of [1, 2, 4, 8, 16].entries()) {
    await expect(toast(page)).toHaveText(`Connection IssueReconnecting in ${seconds} seconds... (${index + 1}/5)`);
    await page.clock.runFor(1000 * seconds);
  }
  await expect(toast(page)).toContainText('Connection LostUnable to reconnect to the game.');
  await expect(page.getByText('Maximum reconnection attempts exceeded')).toBeVisible();
  await server.start();
  await page.clock.resume();
  await wake(page);
  await expect(toast(page)).toContainText('Reconnected');
});

test('each call that fails says so in its own words', async ({ page }) => {
  await page.route(/leaderboard\.top|shop\.|account\.rename|api\/bug-report/, (route) => route.abort());
  await page.goto('/');
  await expect(page.getByText('Failed to load leaderboard')).toBeVisible();
  await register(page, 'Unlucky');

  await button(page, 'Theme Store').click();
  await page.getByRole('radio', { name: 'All Black' }).click();
  await expect(toast(page)).toHaveText('Update FailedUnable to update pip color mode');
  await expect(page.getByRole('radio', { name: 'Theme Colors' })).toBeChecked();
  await button(dialog(page, 'Theme Store'), 'Close').click();

  await openProfile(page, 'Unlucky');
  await button(page, 'Edit username').click();
  await page.getByRole('textbox', { name: 'Username' }).fill('Luckier');
  await button(page, 'Save username').click();
  await expect(toast(page)).toHaveText('ErrorFailed to update username');
  await button(dialog(page, 'Player Profile'), 'Close').click();

  await button(page, 'Settings').click();
  await button(page, 'Send Bug Report').click();
  await writeReport(page, 'Kept for another try');
  await button(page, 'Send Report').click();
  await expect(page.getByText('Failed to send bug report.')).toBeVisible();
  await expect(page.getByLabel('Bug description')).toHaveValue('Kept for another try');
});

/** The server carries out the next such call, and neither its reply nor its cookie reaches the browser. */
async function loseReplyTo(page, call) {
  async function lose(route) {
    const sent = route.request();
    await fetch(sent.url(), { method: 'POST', headers: { 'content-type': 'application/json' }, body: sent.postData() });
    await route.abort();
  }
  await page.route(`/trpc/${call}`, lose, { times: 1 });
}

async function createAccount(page, username, password) {
  await page.goto('/');
  await button(page, 'Sign in').click();
  await choose(page, 'Account', 'I am new');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Create Account').click();
}

const codeOn = (page) => page.locator('[data-recovery-code]').innerText();

const recover = async (request, username, code) =>
  (await request.post('/trpc/account.recover', { data: { username, code, password: 'yet another' } })).status();

test('Create Account after a lost reply and a reload shows a code that works', async ({ page, request }) => {
  await loseReplyTo(page, 'account.register');
  await createAccount(page, 'Twice', 'double six');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await createAccount(page, 'twice', 'double five');
  await expect(page.getByRole('alert')).toHaveText('That username is taken.');
  await createAccount(page, 'twice', 'double six');
  expect(await recover(request, 'Twice', await codeOn(page))).toBe(200);
});

test('Create Account for a name that was taken before leaves its code alone', async ({ page, request }) => {
  const made = await request.post('/api/auth/register', { data: { username: 'Settled', password: 'double six' } });
  await createAccount(page, 'Settled', 'double six');
  await expect(page.getByRole('alert')).toHaveText('That username is taken.');
  await createAccount(page, 'Settled', 'double six');
  await expect(page.getByRole('alert')).toHaveText('That username is taken.');
  expect(await recover(request, 'Settled', (await made.json()).recoveryCode)).toBe(200);
});

test('a recovery whose reply was lost can be sent again, though its code is spent', async ({ page, request }) => {
  const made = await request.post('/api/auth/register', { data: { username: 'Forgetful', password: 'double six' } });
  await page.goto('/');
  await button(page, 'Sign in').click();
  await button(page, 'I forgot my password').click();
  await page.getByLabel('Username').fill('Forgetful');
  await page.getByLabel('Recovery code').fill((await made.json()).recoveryCode);
  await page.getByLabel('New password').fill('double blank');
  await loseReplyTo(page, 'account.recover');
  await button(page, 'Set New Password').click();
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await button(page, 'Set New Password').click();
  expect(await recover(request, 'Forgetful', await codeOn(page))).toBe(200);
});

test.describe('a move that gets no answer', () => {
  test.use(PHONE);

  /** Plays a domino while the network is down. Resolves with the ways to mend that, and to let the move arrive late. */
  async function playUnheard(page) {
    let isDown = false;
    await page.routeWebSocket(/trpc/, (socket) => {
      if (isDown) return socket.close();
      const server = socket.connectToServer();
      socket.onMessage((message) => (isDown ? socket.close() : server.send(message)));
    });
    await startSolo(page);
    await playUntil([page], () => playable(page).first().isVisible());
    await page.route('/trpc/room.act', (route) => route.abort());
    isDown = true;
    const [sent] = await Promise.all([page.waitForRequest('/trpc/room.act'), playable(page).first().click()]);
    await expect(page.getByText('Your move may or may not have been played.').first()).toBeVisible();
    const move = sent.postDataJSON();
    return {
      tile: page.locator(`button[data-domino="${move.command.move.domino}"]`),
      arrive: () => page.request.post('/trpc/room.act', { data: move }),
      async mend() {
        isDown = false;
        await page.evaluate(() => dispatchEvent(new Event('online')));
      },
    };
  }

  test('is told as played if it arrived', async ({ page }) => {
    const { tile, arrive, mend } = await playUnheard(page);
    await arrive();
    await mend();
    await expect(toast(page)).toHaveText('ReconnectedYour move was played.');
    await expect(tile).toBeHidden();
  });

  test('is told as not played if it has not, and as played if it arrives after all', async ({ page }) => {
    const { tile, arrive, mend } = await playUnheard(page);
    await mend();
    await expect(toast(page)).toHaveText('ReconnectedYour move has not been played, so it is still your turn.');
    await expect(tile).toBeVisible();
    await arrive();
    await expect(toast(page)).toHaveText('Your move was played.');
    await expect(tile).toBeHidden();
  });
});

test('a table, the score pad and the projector keep the screen awake, also after it was hidden', async ({ page }) => {
  // A browser with no screen refuses the lock.
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      locks.push(lock);
      return lock;
    };
  });
  const held = () => page.evaluate(() => locks.filter(({ released }) => !released).length);
  const tournament = await create(page, 'Harvest Cup', () => {});
  const screens = [
    () => startSolo(page),
    () => page.goto('/offline'),
    () => page.goto(`${tournament}/projector`),
    () => page.goto('/score-pad'),
  ];
  for (const open of screens) {
    await open();
    await expect.poll(held).toBe(1);
    await page.evaluate(() =>
      locks
        .at(-1)
        .release()
        .then(() => document.dispatchEvent(new Event('visibilitychange'))),
    );
    await expect.poll(held).toBe(1);
  }
  await link(page, 'Back to Lobby').click();
  await expect.poll(held).toBe(0);
});
