import AxeBuilder from '@axe-core/playwright';
import { expect } from './fixtures.ts';
import { layoutFaults } from './layout-faults.ts';
import { toast } from './player.ts';

const sizes = (text) => text.split(/\s+/).map((size) => size.split('x').map(Number));

/** These leave pictures in test-results, to be looked at. In CI nobody looks, and they are slow. */
const PICTURED = sizes('280x653 320x568 375x667 568x320 667x375 844x390 820x1180 1440x900');

/** With them, these lie on both sides of each change of arrangement. */
export const MORE_SIZES = sizes(`280x568 300x600 350x616 360x640 375x553 390x664 390x844 412x915 450x800 540x720
  600x960 768x1024 1024x1366 653x280 640x360 740x360 932x430 800x480 800x600 1024x600 1024x768 1180x820 1280x620
  1366x768 1920x1080`);

const PRINTS = { normal: 14, large: 18 };

const settled = (isLarge) => {
  document.documentElement.toggleAttribute('data-large-print', isLarge);
  // A domino in flight passes over others, so everything is measured where it comes to rest.
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  // The bar counts its buttons one frame after its size changes.
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(resolve))));
};

/** A toast waits while its window is not in front. */
export async function holdToast(page) {
  await toast(page).waitFor();
  // A pointer that slid off the toast, as the size changed, would start its time again.
  await page.mouse.move(0, 0);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
}

/** The place is hidden with its toast, since its padding would still cover what lies beneath. */
function hideToasts(isHidden) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.toast-place { display: none !important }');
  document.adoptedStyleSheets = isHidden ? [sheet] : [];
}

/** Checks a screen's layout at each size, in both prints, and then checks it with axe. */
export async function inspect(page, name, { moreSizes = [], withToast = false } = {}) {
  const [original, faults] = [page.viewportSize(), new Map()];
  // Whether one that nobody holds is still there depends on the machine's speed.
  await page.evaluate(hideToasts, !withToast);
  for (const size of [...PICTURED, ...moreSizes]) {
    await page.setViewportSize({ width: size[0], height: size[1] });
    for (const [print, smallest] of Object.entries(PRINTS)) {
      const where = `${size.join('x')}-${print}`;
      await page.evaluate(settled, print === 'large');
      for (const fault of await page.evaluate(layoutFaults, smallest))
        faults.set(fault, [...(faults.get(fault) ?? []), where]);
      if (PICTURED.includes(size) && !process.env.CI)
        await page.screenshot({ path: `test-results/screens/${name}-${where}.jpg`, quality: 80 });
    }
  }
  await page.setViewportSize(original);
  await page.evaluate(settled, false);
  const { violations } = await new AxeBuilder({ page }).analyze();
  await page.evaluate(hideToasts, false);
  for (const { id, nodes } of violations)
    faults.set(
      id,
      nodes.map(({ html }) => html.slice(0, 120)),
    );
  expect.soft([...faults].map(([fault, where]) => `${name}: ${fault} at ${where.join(' ')}`)).toEqual([]);
}
