import { expect, test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { act, button, choose, dialog, handOf, playable, playToTheEnd, playUntil, startSolo } from './support/player.ts';
import { playFromLastMove, review, THROWN_AWAY } from './support/records.ts';

test.use({ viewport: { width: 375, height: 667 }, reducedMotion: 'reduce' });

const link = (page, name) => page.getByRole('link', { name });
const DEAL = THROWN_AWAY.split('\n')[2];

async function tap(page, dominoes) {
  const picker = page.getByRole('group', { name: 'Dominoes' });
  for (const [high, low] of dominoes.split(' ')) await button(picker, `${high}-${low}`).click();
}

async function goOffline(page) {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
}

test('a hand is tapped in, through a slip and a reload, and reviewed', async ({ page }) => {
  await page.goto('/review');
  await link(page, 'Enter a Hand by Touch').click();
  await page.getByLabel('Bid', { exact: true }).selectOption('31');
  await page.getByLabel('Trump').selectOption('Fours');
  await tap(page, '44 54 42 00');
  await tap(page, '66 65 62 40');
  await expect(page.getByRole('alert')).toContainText('East did not follow fours in trick 1');
  await inspect(page, 'entry');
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
  await expect(page.getByText('Pull trumps first')).toBeVisible();
  await button(page, 'Show How It Goes Wrong').click();
  await page.getByText('Suppose that the hidden hands').waitFor();
  await inspect(page, 'wrong-line');
  while (await button(page, 'Next').isVisible()) await button(page, 'Next').click();
  await expect(page.locator('.notices')).toContainText("North's bid is set.");
  await button(page, 'Done').click();
  await expect(page.getByText('Pull trumps first')).toBeVisible();
  const first = page.url();

  await button(page, 'Open another').click();
  await expect(page.getByLabel('Text record')).toHaveValue(THROWN_AWAY);
  const typed = `${DEAL}\nWest bid 42\nnello\nTrick #1: 2/0`;
  await page.getByLabel('Text record').fill(typed);
  await page.reload();
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toContainText('add the line "rules nello=open"');
  await inspect(page, 'record-remedy');
  await button(page, 'Add That Rule and Review').click();
  await expect(page.getByRole('region', { name: 'Bid and trump' })).toContainText('Nello');
  await page.reload();
  await expect(page.getByRole('region', { name: 'Bid and trump' })).toContainText('Nello');
  await page.goBack();
  await expect(page.getByLabel('Text record')).toHaveValue(`rules nello=open\n${typed}`);
  await page.goto(first.slice(0, -110));
  await expect(page.getByRole('alert')).toContainText('This link is incomplete');
});

test('a link carries the score, and the address the hand', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await review(page, `score NS 3 EW 5\n${THROWN_AWAY.replace('texas42 1\n', '')}\n${DEAL}\nbids S 30`);
  await page.getByLabel('Hand', { exact: true }).selectOption('Hand 2');
  await page.reload();
  await expect(page.getByLabel('Hand', { exact: true })).toHaveValue('1');
  await button(page, 'Copy Link').click();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.locator('[data-pad="east-west"]')).toContainText('6/7');
});

test('a practice ends when all four pass, and a hint does not outlast a take-back', async ({ page }) => {
  await playFromLastMove(page, `rules all-pass=reshake\n${DEAL}\nbids E pass pass pass pass`);
  await button(page, 'Pass').click();
  await expect(page.getByText('All four passed.').first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Shake' })).toBeHidden();

  await playFromLastMove(page, `${DEAL}\nbids E pass pass pass 30\ndeclare sixes\ntrick 66`);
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

test('advice is given on a bid, and follows the calls', async ({ page }) => {
  await page.goto('/');
  await link(page, 'What to Bid').click();
  await tap(page, '66 65 64 61 55 33 22 22 10');
  await expect(page.getByRole('heading', { name: /^Bid 3\d/ })).toBeInViewport();
  await expect(page.getByRole('region', { name: 'Your offs' })).toContainText('10 count at risk: the 5-0 and 4-1');
  await page.getByLabel('You bid').selectOption('Last');
  await page.getByLabel('On your left').selectOption('31');
  await expect(page.getByRole('heading', { name: 'Bid 32' })).toBeVisible();
  await inspect(page, 'advice');
  await page.getByLabel('Partner').selectOption('30');
  await expect(page.getByRole('alert')).toContainText('31');
});

test('with the network off, a puzzle is failed and explained, and another is solved', async ({ page, newPhone }) => {
  const verdict = (on) => on.locator('.notices').getByRole('alert');
  /** Tries each domino in a fresh browser's first puzzle, until one ends as wanted. */
  async function tryUntil(wanted) {
    for (let place = 0; ; place++) {
      await page.evaluate(() => localStorage.removeItem('puzzles'));
      await page.goto('/puzzles/lead');
      await playable(page).nth(place).click();
      await expect(verdict(page)).toContainText(/[.!] .+\./);
      if (wanted.test(await verdict(page).innerText())) return;
    }
  }
  await goOffline(page);
  await link(page, 'Puzzles').click();
  await link(page, 'The bid').click();
  await page.getByText(/Pass, or bid \d+\?/).waitFor();
  await inspect(page, 'puzzle-bid');
  await tryUntil(/^Better: play the/);
  await inspect(page, 'puzzle-failed');
  await button(page, 'Show Me').click();
  await button(page, 'Close').click();
  await tryUntil(/^Right!/);
  const hand = await handOf(page);
  await button(page, 'Next').click();
  await expect.poll(() => handOf(page)).not.toEqual(hand);
  await button(page, 'All puzzles').click();
  await expect(page.getByText('You have solved 1.')).toBeVisible();
  const other = await newPhone();
  await other.goto('/puzzles');
  await other.getByText('Finish a match').waitFor();
  await inspect(other, 'puzzles');
});

test('a match finished offline is listed, and its blunder is set as a puzzle until it is put right', async ({
  page,
}) => {
  await goOffline(page);
  await page.evaluate(() => localStorage.setItem('audio-settings', '{"tableSpeed":"brisk"}'));
  await startSolo(page, () => choose(page, 'Marks to win', /^1/));
  await playToTheEnd([page]);
  await page.goto('/review');
  await page.getByRole('button', { name: /Played offline/ }).click();
  await page.reload();
  await expect(page.getByText('The hands as dealt')).toBeVisible();

  await page.evaluate((record) => {
    const stored = JSON.parse(localStorage.getItem('offline-history'));
    stored.matches[0].record = record;
    localStorage.setItem('offline-history', JSON.stringify(stored));
  }, THROWN_AWAY);
  await page.goto('/puzzles');
  await expect(page.getByText(/The lead: 1 slip/)).toBeVisible();
  await link(page, 'Learn from Your Mistakes').click();
  while (!(await page.getByText('What should you lead?').isVisible())) {
    await button(page, 'Pass').or(button(page, 'Place Your Bid')).or(playable(page)).first().waitFor();
    if (await button(page, 'Place Your Bid').isVisible()) {
      await button(page, 'Place Your Bid').click();
      await button(page, 'Bid 30').click();
      await button(page, 'Next').click();
    }
  }
  await page.locator('[data-domino="6-6"]').click();
  await expect(page.getByText('Right!')).toBeVisible();
  await page.reload();
  await expect(page.getByText('There are no more mistakes')).toBeVisible();
});

test.describe('in Texas', () => {
  test.use({ timezoneId: 'America/Chicago' });

  test('the daily deal changes at midnight in a page left open, and the streak grows', async ({ page }) => {
    await page.clock.install({ time: '2027-03-02T17:50:00-06:00' });
    await page.goto('/daily');
    const result = dialog(page, "Today's Result");
    await playUntil([page], () => result.isVisible());
    await page.clock.fastForward('06:00:00');
    await expect(result).toContainText('Streak: 1 day in a row');
    await page.clock.fastForward('00:20:00');
    await expect.poll(() => handOf(page)).toHaveLength(7);
    await playUntil([page], () => result.isVisible());
    await expect(result).toContainText('Streak: 2 days in a row');
  });
});

test('a second tap on Next skips no lesson, and there is a way back', async ({ page }) => {
  await page.goto('/learn/first-hand');
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await button(page, 'Next').dblclick();
  await expect(lesson).toContainText('Each trick is worth 1 point');
  await act(page, 'Back a step');
  await expect(lesson).toContainText('These seven dominoes are yours');
});
