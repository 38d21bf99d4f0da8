import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OAuth2Server } from 'oauth2-mock-server';
import { texas42 } from '../../cli/src/testing/command.ts';
import { openProfile, register } from './support/accounts.ts';
import { expect, test } from './support/fixtures.ts';
import { act, button, choose, dialog, handOf, playable, playToTheEnd, playUntil, startSolo } from './support/player.ts';
import { serverProcess } from './support/server-process.ts';

test('a player signs in, earns a theme, wears it, renames themselves, ranks and reports a bug', async ({
  page,
  server,
}) => {
  await startSolo(page, async () => {
    await choose(page, 'Marks to win', /^1/);
    await choose(page, 'AI difficulty', 'Conservative');
  });
  await act(page, 'Settings');
  await register(page, 'Newcomer');
  await button(page, 'Cancel').click();
  await playToTheEnd([page]);
  await expect(dialog(page, 'Match Complete!')).toContainText('+25 coins: daily bonus');
  const coins = async () => (await (await page.request.get('/api/user/profile')).json()).user.dominoCoins;
  while ((await coins()) < 150) {
    await button(page, 'Rematch').click();
    await expect(dialog(page, 'Match Complete!')).toBeHidden();
    await playToTheEnd([page]);
  }
  const earned = await coins();
  await button(page, 'Return to Lobby').click();

  await button(page, 'Theme Store').click();
  const card = (name) => page.getByRole('article', { name });
  await expect(button(card('Neon Nights'), 'Insufficient Coins')).toBeDisabled();
  await button(page, 'Premium').click();
  await expect(page.getByRole('article')).toHaveCount(2);
  /** Once with no network, which must say so and change nothing, and then for real. */
  async function pressTwice(action, failure) {
    await page.context().setOffline(true);
    await button(card('Mahogany Wood'), action).click();
    await expect(page.getByText(failure).first()).toBeVisible();
    await page.context().setOffline(false);
    await button(card('Mahogany Wood'), action).click();
  }
  // The second time the purchase is made, and its answer is lost.
  await page.context().route('**/shop.purchase', async (route) => {
    if (await page.evaluate(() => navigator.onLine)) await route.fetch();
    await route.abort();
  });
  await pressTwice('Purchase', 'Purchase Failed');
  await expect(page.getByText("You've successfully purchased the Mahogany Wood theme!").first()).toBeVisible();
  await expect(dialog(page, 'Theme Store')).toContainText(`${earned - 150} Domino Coins`);
  await pressTwice('Select', 'Selection Failed');
  await expect(button(card('Mahogany Wood'), 'Selected')).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.reload();

  await openProfile(page, 'Newcomer');
  await button(page, 'Edit username').click();
  await page.getByRole('textbox', { name: 'Username' }).fill('  Old Hand ');
  await button(page, 'Save username').click();
  await expect(dialog(page, 'Player Profile')).toContainText('@Old Hand');
  await button(dialog(page, 'Player Profile'), 'Close').click();
  await expect(page.getByRole('region', { name: 'Leaderboard' }).getByRole('listitem')).toContainText([
    'Old HandChampion',
  ]);

  await startSolo(page, () => expect(page.getByLabel('Your name')).toHaveValue('Old Hand'));
  await expect(page.locator('.own-hand .domino-pips').first()).toHaveCSS(
    'stroke',
    /^color\(srgb 0\.98\d+ 0\.91\d+ 0\.76\d+\)/,
  );
  await act(page, 'Settings');
  await button(page, 'Send Bug Report').click();
  await page.getByLabel('Your email address').fill('reporter@example.org');
  await page.getByLabel('Bug description').fill('Too handsome');
  await button(page, 'Send Report').click();
  await expect(dialog(page, 'Bug Report Sent!')).toBeVisible();
  await expect(dialog(page, 'Bug Report Sent!')).toBeHidden();

  const folder = test.info().outputPath('reports');
  const { out: listing } = await texas42(['reports', '--export', folder], { env: server.env });
  expect(listing).toContain('reporter@example.org  Texas 42 Bug Report');
  const [words, picture, record] = readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name)));
  expect(JSON.parse(words).description).toBe('Too handsome');
  expect([picture.readUInt32BE(16), picture.length > 50_000]).toEqual([page.viewportSize().width, true]);
  expect(String(record)).toContain('deal N');
});

test('damaged stored settings fall back to the defaults, and saved ones last', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => {
    localStorage.setItem('audio-settings', '{"masterVolume":9,"musicVolume":0.2}');
    localStorage.setItem('table-setup', '{"name":7');
  });
  await page.reload();
  await button(page, 'Settings').click();
  await expect(dialog(page, 'Settings')).toContainText(/Master Volume.*70%.*80%.*20%/);
  await page.getByLabel('Enable Audio').uncheck();
  await button(page, 'Save Settings').click();
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem('audio-settings')))).toMatchObject({
    version: 1,
    enabled: false,
    masterVolume: 0.7,
  });
  await button(page, 'Single Player vs AI').click();
  await expect(page.getByRole('radio', { name: /^7/ })).toBeChecked();
});

test.describe('with an OpenID Connect provider', () => {
  const SIGN_IN = 'Sign in with 127.0.0.1';
  const provider = new OAuth2Server();
  let [game, claims, tokenRequests] = [];
  const settings = () => ({
    GOOGLE_CLIENT_ID: 'game',
    GOOGLE_CLIENT_SECRET: 'secret',
    OIDC_ISSUER: provider.issuer.url,
    LOG_LEVEL: 'silent',
  });
  test.beforeAll(async () => {
    await provider.issuer.keys.generate('RS256');
    await provider.start(0, '127.0.0.1');
    provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
    provider.service.on('beforeTokenSigning', ({ payload }, { body }) => {
      Object.assign(payload, claims);
      tokenRequests.push(body);
    });
    game = await serverProcess(settings());
  });
  test.afterAll(() => Promise.all([game.close(), provider.stop()]));

  async function signIn(page, given, changeAnswer = () => {}) {
    [claims, tokenRequests] = [given, []];
    provider.service.once('beforeAuthorizeRedirect', ({ url }) => changeAnswer(url.searchParams));
    await page.goto(game.url);
    await button(page, SIGN_IN).click();
  }

  test('sign-in uses PKCE, shows the account, and signs out', async ({ page }) => {
    await signIn(page, { sub: '1', name: 'Domino Fan', email: 'Fan@example.org', email_verified: true });
    await openProfile(page, 'Domino Fan');
    await expect(dialog(page, 'Player Profile')).toContainText(/fan@example\.org.*No username/);
    expect(tokenRequests[0].code_verifier).toMatch(/^[\w-]{43}$/);
    await page.keyboard.press('Escape');
    await button(page, 'Domino Fan').click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await expect(button(page, SIGN_IN)).toBeVisible();
    expect(
      (
        await page.request.post(`${game.url}/api/auth/register`, { data: { username: 'a', password: 'long enough' } })
      ).status(),
    ).toBe(403);
  });

  test('an unverified address is not kept', async ({ page }) => {
    await signIn(page, { sub: '2', name: 'Unverified', email: 'fan@example.org', email_verified: false });
    await button(page, 'Unverified').waitFor();
    expect((await (await page.request.get(`${game.url}/api/auth/user`)).json()).user.email).toBeNull();
  });

  for (const [fault, given, changeAnswer, words] of [
    ['a refused consent', {}, (answer) => answer.set('error', 'access_denied'), 'Sign-in was cancelled'],
    ['a wrong state', {}, (answer) => answer.set('state', 'forged'), 'was not started here'],
    ['a token for another client', { aud: 'other' }, undefined, 'did not confirm who you are'],
    ['an expired token', { exp: 1 }, undefined, 'did not confirm who you are'],
  ]) {
    test(`${fault} signs nobody in, and says why`, async ({ page }) => {
      await signIn(page, given, changeAnswer);
      await expect(page.getByText(words).first()).toBeVisible();
      await expect(button(page, SIGN_IN)).toBeVisible();
    });
  }

  test('the provider is asked to offer a choice of account, and going Back leaves the player signed in', async ({
    page,
  }) => {
    const [asked, answered] = [page.waitForRequest(/\/authorize/), page.waitForRequest(/\/callback\?/)];
    await signIn(page, { sub: '4', name: 'Returning' });
    await button(page, 'Returning').waitFor();
    expect(new URL((await asked).url()).searchParams.get('prompt')).toBe('select_account');
    await page.goto((await answered).url());
    await expect(button(page, 'Returning')).toBeVisible();
    await expect(page.getByText('Not Signed In')).toHaveCount(0);
  });

  test('past the limit on sign-ins, a page says so', async ({ page }) => {
    const limited = await serverProcess({ ...settings(), RATE_LIMITS: 'on' });
    for (let time = 0; time < 2400; time++) await fetch(`${limited.url}/auth/google`, { redirect: 'manual' });
    await page.goto(limited.url);
    await button(page, SIGN_IN).click();
    await expect(page.getByText('too many sign-ins').first()).toBeVisible();
    await limited.close();
  });

  test('refusing consent at the table, and then signing in, each come back to the same hand', async ({ page }) => {
    [claims, tokenRequests] = [{ sub: '3', name: 'Seated' }, []];
    await page.goto(game.url);
    await button(page, 'Single Player vs AI').click();
    await button(page, 'Start Game').click();
    await playUntil([page], async () => (await playable(page).count()) > 0);
    const hand = await handOf(page);
    provider.service.once('beforeAuthorizeRedirect', ({ url }) => url.searchParams.set('error', 'access_denied'));
    for (const isRefused of [true, false]) {
      await act(page, 'Settings');
      await Promise.all([page.waitForEvent('load'), button(page, SIGN_IN).click()]);
      await expect.poll(() => handOf(page)).toEqual(hand);
      if (isRefused) await button(page, 'OK').click();
    }
    await act(page, 'Settings');
    await expect(button(page, 'Seated')).toBeVisible();
  });
});
