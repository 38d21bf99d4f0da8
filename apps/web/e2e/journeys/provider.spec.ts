import { OAuth2Server } from 'oauth2-mock-server';
import { toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { openProfile } from '../support/accounts.ts';
import { expect, test as journey } from '../support/journey.ts';
import { act, button, dialog, handOf, pressAndLoad, shownHand, startSolo } from '../support/player.ts';

const SIGN_IN = 'Sign in with 127.0.0.1';

const test = journey.extend({
  provider: async ({ browserName: _ }, use) => {
    const provider = Object.assign(new OAuth2Server(), { claims: {}, tokenRequests: [] });
    await provider.issuer.keys.generate('RS256');
    await provider.start(0, '127.0.0.1');
    provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
    provider.service.on('beforeTokenSigning', ({ payload }, { body }) => {
      Object.assign(payload, provider.claims);
      provider.tokenRequests.push(body);
    });
    await use(provider);
    await provider.stop();
  },
  settings: ({ provider }, use) =>
    use({
      GOOGLE_CLIENT_ID: 'game',
      GOOGLE_CLIENT_SECRET: 'secret',
      OIDC_ISSUER: provider.issuer.url,
      RATE_LIMITS: 'on',
      LOG_LEVEL: 'silent',
    }),
  /** Presses the button, with the provider set to vouch for those claims and to change its answer so. */
  signInAs: ({ page, provider }, use) =>
    use(async (claims, changeAnswer = () => {}) => {
      provider.claims = claims;
      provider.service.once('beforeAuthorizeRedirect', ({ url }) => changeAnswer(url.searchParams));
      await pressAndLoad(button(page, SIGN_IN), [page]);
    }),
});

const refuseConsent = (answer) => answer.set('error', 'access_denied');

test('a player is told why a sign-in went wrong, signs in through a provider, signs out, and signs in again at the table', async ({
  page,
  server,
  provider,
  signInAs,
  newPhone,
  fastForward,
}) => {
  await page.goto('/');
  for (const [fault, claims, changeAnswer, words] of [
    ['a refused consent', {}, refuseConsent, 'Sign-in was cancelled'],
    ['a wrong state', {}, (answer) => answer.set('state', 'forged'), 'was not started here'],
    ['a token for another client', { aud: 'other' }, undefined, 'did not confirm who you are'],
    ['an expired token', { exp: 1 }, undefined, 'did not confirm who you are'],
  ]) {
    await test.step(`${fault} signs nobody in`, async () => {
      await signInAs(claims, changeAnswer);
      await expect(page.getByText(words).first()).toBeVisible();
      await expect(button(page, SIGN_IN)).toBeVisible();
    });
  }

  const asked = page.waitForRequest(/\/authorize/);
  const answered = page.waitForRequest(/\/callback\?/);
  await signInAs({ sub: '1', name: 'Domino Fan', email: 'Fan@example.org', email_verified: true });
  await openProfile(page, 'Domino Fan');
  await expect(dialog(page, 'Player Profile')).toContainText(/fan@example\.org.*No username/);
  expect(provider.tokenRequests.at(-1).code_verifier).toMatch(/^[\w-]{43}$/);
  expect(new URL((await asked).url()).searchParams.get('prompt')).toBe('select_account');

  await page.goto((await answered).url());
  await expect(button(page, 'Domino Fan')).toBeVisible();
  await expect(page.getByText('Not Signed In')).toHaveCount(0);

  await button(page, 'Domino Fan').click();
  await pressAndLoad(page.getByRole('menuitem', { name: 'Sign out' }), [page]);
  await expect(button(page, SIGN_IN)).toBeVisible();
  const withPassword = await page.request.post('/api/auth/register', {
    data: { username: 'a', password: 'long enough' },
  });
  expect(withPassword.status()).toBe(403);

  await test.step('refusing consent at the table, and then signing in, each come back to the same hand', async () => {
    const claims = { sub: '2', name: 'Unverified', email: 'fan@example.org', email_verified: false };
    await startSolo(page);
    await fastForward(page, toPlay('Player'));
    const hand = await shownHand(page);
    await act(page, 'Settings');
    await signInAs(claims, refuseConsent);
    await expect.poll(() => handOf(page)).toEqual(hand);
    await button(page, 'OK').click();
    await act(page, 'Settings');
    await signInAs(claims);
    await expect.poll(() => handOf(page)).toEqual(hand);
    await act(page, 'Settings');
    await expect(button(page, 'Unverified')).toBeVisible();
  });

  await test.step('an unverified address is not kept', async () => {
    expect((await (await page.request.get('/api/auth/user')).json()).user.email).toBeNull();
  });

  await test.step('too many from one network are refused', async () => {
    const phone = await newPhone();
    await phone.goto('/');
    // The sign-ins above were counted twelve times, so these bring the count to the limit of 2,400.
    await server.services.limits.spend('sign-ins from this network', '127.0.0.1', 2400 - 12);
    await button(phone, SIGN_IN).click();
    await expect(phone.getByText('too many sign-ins').first()).toBeVisible();
  });
});
