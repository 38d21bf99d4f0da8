// The screens that move on by themselves, with the table's pauses drawn out.
import { test } from './support/fixtures.ts';
import { inspect } from './support/inspect.ts';
import { button, startSolo } from './support/player.ts';

test.use({ reducedMotion: 'reduce', settings: { PACE: '10' } });

test('the shuffle and the demo', async ({ page }) => {
  await startSolo(page);
  await page.getByRole('region', { name: 'Shuffle' }).waitFor();
  await inspect(page, 'shuffle');
  await page.goto('/auto-play');
  await button(page, 'Start').click();
  await page.getByText('First to 7 marks wins').waitFor();
  await inspect(page, 'demo-running');
});
