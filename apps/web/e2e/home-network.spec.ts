import jsQR from 'jsqr';
import playwrightConfig from '../playwright.config.ts';
import { expect, test } from './support/fixtures.ts';
import { button } from './support/player.ts';

// Under any name but localhost, plain http is not a secure context, just as at a home network's address.
test.use({
  launchOptions: { ...playwrightConfig.use.launchOptions, args: ['--host-resolver-rules=MAP kitchen.test 127.0.0.1'] },
});

/** What a camera reads in the picture on the screen. */
async function scan(page, picture) {
  const png = [...(await picture.screenshot())];
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const { width, height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    return { pixels: [...canvas.getImageData(0, 0, width, height).data], width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(pixels), width, height)?.data;
}

test('over plain http, a room is made, its link is copied and scanned, and chat works', async ({ page, server }) => {
  const address = server.url.replace('127.0.0.1', 'kitchen.test');
  await page.goto(address);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, 'Multiplayer Game').click();
  await page.getByLabel('Your name').fill('Host');
  await page.getByRole('button', { name: 'Create 4-Player Room' }).click();
  await button(page, 'Copy Link').click();
  const scanned = await scan(page, page.getByRole('img', { name: 'QR code' }));
  await page.getByRole('link', { name: 'Enter Room' }).click();
  await button(page, 'Chat').click();
  await page.getByLabel('Message', { exact: true }).press('ControlOrMeta+V');
  await button(page, 'Send').click();
  await expect(page.getByRole('log')).toHaveText(`Host came in.Host: ${page.url()}`);
  expect(scanned).toBe(page.url());
});
