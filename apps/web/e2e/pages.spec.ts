import { expect, test } from './support/fixtures.ts';
import { button, choose } from './support/player.ts';
import { THROWN_AWAY } from './support/records.ts';

// Requests that pass through a service worker cannot be answered by a test.
test.use({ serviceWorkers: 'block' });

test('an unknown address and an unknown room each say so, and lead back', async ({ page }) => {
  await page.goto('/no/such/page');
  await expect(page.getByRole('heading', { name: '404 Page Not Found' })).toBeVisible();
  await page.goto('/game/XXXXXX');
  await expect(page.getByRole('heading', { name: 'Error Loading Game' })).toBeVisible();
  await expect(page.getByText('Game not found')).toBeVisible();
  await page.getByRole('link', { name: 'Back to Lobby' }).click();
  await expect(page.getByRole('heading', { name: 'Texas 42' })).toBeVisible();
});

for (const [title, view] of [
  ['No Game Data', null],
  ['Invalid Game Data', {}],
  ['Invalid Player Data', { settings: {}, players: 'four' }],
]) {
  test(`a damaged reply shows ${title}`, async ({ page }) => {
    await page.route('**/trpc/room.look*', (route) => route.fulfill({ json: { result: { data: { view } } } }));
    await page.goto('/game/XXXXXX');
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
  });
}

test('the demo plays a match with all hands open, and starts another', async ({ page }) => {
  await page.goto('/auto-play');
  await page.getByLabel('Auto-restart').check();
  await button(page, 'Start').click();
  await expect(page.getByText('First to 7 marks wins')).toBeVisible();
  await expect(page.locator('.seat').getByRole('img', { name: 'Face-down domino' })).toHaveCount(0);
  const room = page.locator('dt:text-is("Room") + dd');
  const first = await room.innerText();
  await expect(page.locator('.notices').getByText(/the match/)).toBeVisible({ timeout: 300_000 });
  await expect(room).not.toHaveText(first);
});

test('the trick tester marks and explains each answer', async ({ page }) => {
  await page.goto('/trick-tester');
  await page.getByLabel('Variants').check();
  await button(page, 'Run 50 Tests').click();
  let correct = 0;
  for (let number = 1; number <= 8; number++) {
    await expect(button(page, 'Submit')).toBeDisabled();
    await page.getByText(`Test ${number} of 50`).waitFor();
    await choose(page, 'Winner', 'North');
    await button(page, 'Submit').click();
    const verdict = await page.getByRole('status').filter({ hasText: 'takes it' }).innerText();
    expect(verdict).toMatch(/^(Correct! North|Incorrect\. (East|South|West)) takes it: \d-\d \w+/);
    correct += Number(verdict.startsWith('Correct'));
    await expect(page.locator('.trick .noted-label').filter({ hasText: /led/i })).toHaveCount(1);
    await expect(page.locator('.trick .noted-label').filter({ hasText: /wins/i })).toHaveCount(1);
    await button(page, 'Next').click();
  }
  await expect(page.getByText(`Accuracy: ${Math.round((100 * correct) / 8)}%`)).toBeVisible();
});

test('a screen opens at its top, however far the last one was scrolled', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  async function follow(control, arrival) {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await control.dispatchEvent('click');
    await arrival.waitFor();
    expect.soft(await page.evaluate(() => scrollY), String(arrival)).toBe(0);
  }

  await page.goto('/');
  await button(page, 'Multiplayer Game').waitFor();
  await follow(button(page, 'Multiplayer Game'), page.getByLabel('Your name'));
  await page.getByLabel('Your name').fill('Abuela');
  await follow(page.getByRole('button', { name: 'Create 4-Player Room' }), page.getByText('How to play'));
  await follow(page.getByRole('link', { name: 'Enter Room' }), page.getByText('Waiting for Players'));
  await page.goto('/learn');
  await page.getByText('Glossary').waitFor();
  await follow(page.getByRole('link', { name: /lobby/i }), button(page, 'Multiplayer Game'));
  await follow(page.getByRole('link', { name: 'Review' }), page.getByLabel('Text record'));
  await page.getByLabel('Text record').fill(THROWN_AWAY);
  await follow(button(page, 'Review'), page.getByText('The hands as dealt'));
});
