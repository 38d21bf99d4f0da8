// Reviews, practice hands and advice, all of which run in the browser.

import { THROWN_AWAY, THROWN_AWAY_DEAL } from '../src/testing/records.ts';
import { expect, test } from './support/fixtures.ts';
import { act, bid, button, choose, handOf, playable, playUntil, skippingPauses } from './support/player.ts';
import { playFromLastMove, review } from './support/records.ts';

test.use({
  viewport: { width: 375, height: 667 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function tap(page, dominoes) {
  const picker = page.getByRole('group', { name: 'Dominoes' });
  for (const [high, low] of dominoes.split(' ')) await button(picker, `${high}-${low}`).click();
}

async function swipeLeft(page, over) {
  await over.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await over.boundingBox();
  const touch = await page.context().newCDPSession(page);
  const at = (across) => [{ x: x + across * width, y: y + height / 2 }];
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0.9) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(0.1) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a hand is tapped in, through a slip and a reload, and reviewed', async ({ page }) => {
  await page.goto('/review');
  await page.getByRole('link', { name: 'Enter a Hand by Touch' }).click();
  await page.getByLabel('Bid', { exact: true }).selectOption('31');
  await page.getByLabel('Trump').selectOption('Fours');
  await tap(page, '44 54 42 00');
  await tap(page, '66 65 62 40');
  await expect(page.getByRole('alert')).toContainText('East did not follow fours in trick 1');
  for (let undone = 0; undone < 4; undone++) await button(page, 'Undo').click();
  await tap(page, '40 66 65 62 60 21 22 32 52');
  await page.reload();
  await expect(page.getByText('Trick 4: tap what West led.')).toBeVisible();
  await tap(page, '53 55 51 50 63 61 64 00 43 20 10 30');
  await button(page, 'The Hand Stopped Here').click();
  await tap(page, '11 33 41');
  await button(page, 'Review This Hand').click();
  await expect(page.getByText('the play alone is graded')).toBeVisible();
  await button(page, 'Next move').click();
  await expect(page.getByRole('status').filter({ hasText: 'South:' })).toContainText('play the 4-4');
  await page.goBack();
  await expect(page.getByText('That is the whole hand.')).toBeVisible();
});

test('a typed hand is offered its rule, outlasts a reload and Back, and a cut link says so', async ({ page }) => {
  await review(page, THROWN_AWAY);
  await page.getByRole('button', { name: /^Blunder North/ }).click();
  await expect(page.locator('.trick')).toBeInViewport();
  await expect(page.getByText('No opponent can beat')).toBeVisible();
  await button(page, 'Show How It Goes Wrong').click();
  await page.getByText('Suppose that the hidden hands').waitFor();
  while (await button(page, 'Next').isVisible()) await button(page, 'Next').click();
  await expect(page.locator('.notices')).toContainText("North's bid is set.");
  await button(page, 'Done').click();
  await expect(page.getByText('No opponent can beat')).toBeVisible();
  const first = page.url();

  await button(page, 'Open another').click();
  await expect(page.getByLabel('Text record')).toHaveValue(THROWN_AWAY);
  const typed = `${THROWN_AWAY_DEAL}\nWest bid 42\nnello\nTrick #1: 2/0`;
  await page.getByLabel('Text record').fill(typed);
  await page.reload();
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText('add the line "rules nello=open"');
  await button(page, 'Add That Rule and Review').click();
  await expect(page.getByRole('region', { name: 'Bid and trump' })).toContainText('Nello');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Bid and trump' })).toContainText('Nello');
  await page.goBack();
  await expect(page.getByLabel('Text record')).toHaveValue(`rules nello=open\n${typed}`);
  await page.goto(first.slice(0, -110));
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
});

test('each move has its figures and can be tried, and Back leads from a practice to the same step', async ({
  page,
}) => {
  const record = `score NS 3 EW 5\n${THROWN_AWAY.replace('texas42 1\n', '')}`;
  await page.goto(`/review#${new URLSearchParams({ record, north: 'Ann', east: 'Bo', seat: 'north' })}`);
  await button(page, 'Go to the Deciding Play').click();
  await expect(page.getByText(/^Choice.* fell from \d+% to 0%/)).toBeVisible();
  await button(page, 'Compare').click();
  const moves = page.getByRole('region', { name: "Ann's moves" }).getByRole('button');
  await expect(moves).toHaveCount(7);
  await expect(moves.filter({ hasText: 'Played' })).toHaveAccessibleName(/^Play the 6-1, \d+% to make it, set with/);
  await page.getByRole('button', { name: /^Play the 6-6, \d+% to make it, made with .* 42 points/ }).click();
  await expect(page.getByRole('status').filter({ hasText: 'Ann:' })).toContainText('play the 6-6Not as played');
  await button(page, 'Next move').click();
  await expect(page.locator('.trick li')).toHaveCount(2);
  await button(page, 'Back to the Hand as Played').click();
  await button(page, 'Next move').click();

  await button(page, 'Play from Here').click();
  await button(page, 'Take This Seat').click();
  await expect(playable(page)).toHaveCount(7);
  await expect(page.locator('[data-pad="east-west"]')).toContainText('5/7');
  await expect(page.locator('.seat[data-seat=east]')).toContainText('Bo');
  await page.goBack();
  await expect(page.getByRole('status').filter({ hasText: 'Ann:' })).toContainText('play the 6-1Blunder');
});

test('a link carries the score, and the address the hand', async ({ page }) => {
  await review(page, `score NS 3 EW 5\n${THROWN_AWAY.replace('texas42 1\n', '')}\n${THROWN_AWAY_DEAL}\nbids S 30`);
  await page.getByLabel('Hand', { exact: true }).selectOption('Hand 2');
  await page.reload();
  await expect(page.getByLabel('Hand', { exact: true })).toHaveValue('1');
  await button(page, 'Copy Link').click();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.locator('[data-pad="east-west"]')).toContainText('6/7');
});

test('a shared link leads a stranger to the deciding play, and they play on from it', async ({ page, newPhone }) => {
  await review(page, THROWN_AWAY.replace('61 63 62', '61 54 62'));
  await expect(page.getByRole('alert')).toHaveText('line 6: east must follow sixes, and holds 6-3');
  const upload = (text) =>
    page
      .getByLabel('Upload a File')
      .setInputFiles({ name: 'hand.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await upload('x'.repeat(1_000_001));
  await expect(page.getByRole('alert')).toContainText('at most 1 MB');
  await upload(THROWN_AWAY.toUpperCase().replaceAll('\n', '\r\n'));
  await button(page, 'Copy Link').click();

  const stranger = await newPhone();
  await stranger.clock.install();
  await stranger.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await button(stranger, 'Go to the Deciding Play').click();
  const comment = stranger.getByRole('status').filter({ hasText: 'North:' });
  await expect(comment).toContainText(/play the 6-1Blunder.*better was: play the 6-6/);
  await stranger.keyboard.press('ArrowLeft');
  await expect(comment).toContainText('call sixes');
  await swipeLeft(stranger, stranger.locator('.middle'));
  await expect(comment).toContainText('play the 6-1');
  await button(stranger, 'Play from Here').click();
  await button(stranger, 'Take This Seat').click();
  await expect(playable(stranger)).toHaveCount(7);
  const result = stranger.locator('.notices').getByText(/You bid 42/);
  await playUntil([stranger], () => result.isVisible(), skippingPauses());
  await expect(stranger.locator('[data-pad="north-south"]')).toContainText('Bid made');
});

test('a practice ends when all four pass, and a hint does not outlast a take-back', async ({ page }) => {
  await playFromLastMove(page, `rules all-pass=reshake\n${THROWN_AWAY_DEAL}\nbids E pass pass pass pass`);
  await button(page, 'Pass').click();
  await expect(page.getByText('All four passed.').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Shake' })).toBeHidden();

  await playFromLastMove(page, `${THROWN_AWAY_DEAL}\nbids E pass pass pass 30\ndeclare sixes\ntrick 66`);
  const lead = async (domino) => {
    await playable(page)
      .and(page.locator(`[data-domino="${domino}"]`))
      .click();
    await expect(playable(page)).toHaveCount(6);
  };
  await lead('6-6');
  await act(page, 'Hint');
  await page.getByText(/^Hint: /).waitFor();
  await act(page, 'Take back your last move');
  await expect(playable(page)).toHaveCount(7);
  await lead('6-5');
  await expect(page.getByText(/^Hint: /)).toBeHidden();
});

test('a hand that takes every trick is laid down', async ({ page }) => {
  await review(page, THROWN_AWAY.replace('trick 61', 'trick 66'));
  await button(page, 'Play from Here').waitFor();
  await page.keyboard.press('End');
  await button(page, 'Play from Here').click();
  await choose(page, 'Your seat', 'North');
  await button(page, 'Take This Seat').click();
  await button(page, 'Lay Down').waitFor();
  await button(page, 'Lay Down').click();
  await expect(page.locator('[data-pad="north-south"]')).toContainText('Bid made');
  expect(await handOf(page)).toEqual([]);
  await expect(page.locator('.seat .domino')).toHaveCount(0);
});

test('a plunge is bid, partner names trump, and the hand is played', async ({ page }) => {
  await page.clock.install();
  const deal = 'deal N 66 55 44 33 65 54 10 / E 63 64 50 61 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20';
  await review(page, `texas42 1\nrules plunge=on hand-ends=when-decided\n${deal}\nbids E pass pass pass 30`);
  await button(page, 'Last move').click();
  await button(page, 'Play from Here').click();
  await button(page, 'Take This Seat').click();
  await bid(page, 'Plunge');
  await expect(page.locator('.board')).toContainText('4 marks');
  await expect(page.locator('.trick li').first()).toContainText('South');
  const result = page
    .locator('.notices')
    .getByRole('alert')
    .filter({ hasText: /plunge/i });
  await playUntil([page], () => result.isVisible(), skippingPauses());
  await expect(result).toContainText('You bid a plunge on twos, but the team lost a trick.');
});

test('advice is given on a bid, and follows the calls', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'What to Bid' }).click();
  await tap(page, '66 65 64 61 55 33 22 22 10');
  await expect(page.getByRole('heading', { name: /^Bid 3\d/ })).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Your offs' })).toContainText('10 count at risk: the 5-0 and 4-1');
  await page.getByLabel('You bid').selectOption('Last');
  await page.getByLabel('On your left').selectOption('31');
  await expect(page.getByRole('heading', { name: 'Bid 32' })).toBeVisible();
  await page.getByLabel('Partner').selectOption('30');
  await expect(page.getByRole('alert')).toContainText('31');
});
