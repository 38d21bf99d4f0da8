import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.ts';

export const SIZES = [
  { width: 320, height: 568 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1440, height: 900 },
  { width: 375, height: 667 },
];

/** Checks a screen for overflow at each size, and with axe. The pictures are left in test-results, to be looked at. */
export async function inspect(page, name) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await page.screenshot({ path: `test-results/screens/${name}-${size.width}.jpg`, quality: 80 });
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return {
        across: scrollWidth - innerWidth,
        down: document.querySelector('.game-screen') ? scrollHeight - innerHeight : 0,
      };
    });
    expect.soft(overflow, `${name} at ${size.width}`).toEqual({ across: 0, down: 0 });
  }
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect
    .soft(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes.map(({ html }) => html.slice(0, 120))}`))
    .toEqual([]);
}
