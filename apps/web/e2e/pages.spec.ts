import { expect, test } from './support/fixtures.ts';
import { button, choose } from './support/player.ts';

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
    await page.route('**/trpc/room.look*', (route) =>
      route.fulfill({ json: { result: { data: { view, ownIds: [] } } } }),
    );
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
  await expect(page.getByText('Winners')).toBeVisible({ timeout: 300_000 });
  await expect(room).not.toHaveText(first);
});

test('the trick tester marks and explains each answer', async ({ page }) => {
  await page.goto('/trick-tester');
  await page.getByLabel('Variants').check();
  await button(page, 'Run 50 Tests').click();
  let correct = 0;
  for (let number = 1; number <= 8; number++) {
    await expect(button(page, 'Submit')).toBeDisabled();
    await choose(page, `Test ${number} of 50`, 'North');
    await button(page, 'Submit').click();
    const verdict = await page.getByRole('status').filter({ hasText: 'takes it' }).innerText();
    expect(verdict).toMatch(/^(Correct! North|Incorrect\. (East|South|West)) takes it: \d-\d \w+/);
    correct += Number(verdict.startsWith('Correct'));
    await button(page, 'New Test').click();
  }
  await expect(page.getByText(`Accuracy: ${Math.round((100 * correct) / 8)}%`)).toBeVisible();
});
