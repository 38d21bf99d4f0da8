// What is in sight on a phone, and what says that more is out of it.
import { expect, openScene, test } from './support/gallery.ts';
import { button } from './support/player.ts';

test.use({ reducedMotion: 'reduce' });

const ON_ITS_SIDE = { width: 568, height: 320 };

test('the home screen has at most 11 controls in view', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const scene of ['home', 'my-tables']) {
    await openScene(page, scene);
    const inView = await page
      .locator('a, button, input')
      .evaluateAll((controls) => controls.filter((each) => each.getBoundingClientRect().top < innerHeight).length);
    expect(inView, scene).toBeLessThanOrEqual(11);
    expect(inView, scene).toBeGreaterThan(5);
  }
});

test('everyday names show whole, each with a face, and so does word of who sits out', async ({ page }) => {
  await openScene(page, 'evening-nello');
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [390, 844],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const cut = await page
      .locator('.seat bdi')
      .evaluateAll((names) =>
        names.filter((name) => name.scrollWidth > name.clientWidth).map((name) => name.textContent),
      );
    expect(cut, `at ${width}`).toEqual([]);
    await expect(page.locator('.seat .face:visible')).toHaveCount(3);
    await expect(page.getByText('Sits out')).toBeVisible();
  }
});

test("a league's five tabs are on one line of a phone, in large print too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openScene(page, 'league-schedule');
  await page.evaluate(() => document.documentElement.toggleAttribute('data-large-print'));
  await page.evaluate(() => document.fonts.ready);
  const tabs = page.getByRole('navigation', { name: 'Tournament' }).getByRole('link');
  const tops = await tabs.evaluateAll((links) => links.map(({ offsetTop }) => offsetTop));
  expect(tops).toEqual(Array(5).fill(tops[0]));
});

test('on its side, every trump is in sight, and a second tap on Nello changes nothing', async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await openScene(page, 'table-all-bids');
  await button(page, 'Choose Trump Suit').click();
  for (const choice of await page.getByRole('radio').all()) await expect(choice).toBeInViewport({ ratio: 0.99 });
  await page.getByRole('radio', { name: 'Nello' }).dblclick();
  await expect(page.getByRole('radio', { name: 'Own suit' })).toBeChecked();
});

test('choices that do not fit say that there are more, until the last is in sight', async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await openScene(page, 'table-all-bids');
  await page.evaluate(() => document.documentElement.toggleAttribute('data-large-print'));
  await button(page, 'Choose Trump Suit').click();
  const choices = page.locator('.sheet-choices');
  await expect(choices).toHaveAttribute('data-more');
  await choices.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(choices).not.toHaveAttribute('data-more');
});

test("on its side, all of the table's menu is in sight", async ({ page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await openScene(page, 'evening');
  await button(page, 'Menu').click();
  await expect(page.getByRole('menuitem', { name: 'Leave' })).toBeInViewport({ ratio: 0.99 });
});

test('a page and the table keep clear of the notch and the home bar', async ({ page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
  await openScene(page, 'home');
  expect((await page.getByRole('banner').boundingBox()).y).toBeGreaterThanOrEqual(47);
  await openScene(page, 'evening');
  expect(await page.locator('.board').boundingBox()).toMatchObject({ y: 47, height: 844 - 47 - 34 });
});

const SMALL_PHONES = [
  { print: 'large', width: 360, height: 600 },
  { print: 'normal', width: 375, height: 667 },
];

for (const { print, ...size } of SMALL_PHONES) {
  test(`the longest explanation is whole on a small phone in ${print} print, in a puzzle, a hint and a lesson`, async ({
    page,
  }) => {
    await page.setViewportSize(size);
    for (const scene of ['puzzle-failed', 'table-hint', 'table-lesson']) {
      await openScene(page, scene);
      await expect(page.locator('.explanation')).toContainText(/[.!] .+\./);
      await page.locator('.explanation .notice-words').evaluate((words, isLarge) => {
        document.documentElement.toggleAttribute('data-large-print', isLarge);
        const last = Object.assign(document.createElement('span'), { id: 'last-word', textContent: 'end.' });
        words.replaceChildren('Draw their trumps first, or they take it. '.repeat(7), last);
      }, print === 'large');
      await expect(page.locator('#last-word')).toBeInViewport({ ratio: 0.9 });
      await expect(page.locator('.explanation')).not.toHaveAttribute('data-more');
      await expect(page.locator('.hand')).toBeInViewport({ ratio: 0.99 });
    }
  });
}
