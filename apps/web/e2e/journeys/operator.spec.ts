import { matchIsOver, toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { texas42 } from '../../../cli/src/testing/command.ts';
import { register } from '../support/accounts.ts';
import { sendReport, writeReport } from '../support/bug-report.ts';
import { expect, test } from '../support/journey.ts';
import { act, button, dialog, pressAndLoad, shownHand, startSolo, toast } from '../support/player.ts';

/** The mean colour of a picture, cell by cell. */
const coarsely = (page, source) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const small = await createImageBitmap(image, { resizeWidth: 25, resizeHeight: 44, resizeQuality: 'high' });
    const canvas = new OffscreenCanvas(25, 44).getContext('2d');
    canvas.drawImage(small, 0, 0);
    return [...canvas.getImageData(0, 0, 25, 44).data];
  }, source);

test('the operator sees a table and its report, posts a notice, bans a user and locks the page', async ({
  page,
  newPhone,
  server,
  fastForward,
}) => {
  const phone = await newPhone();
  await phone.goto('/');
  await register(phone, 'Rowdy');
  await startSolo(phone);
  await fastForward(phone, toPlay('Rowdy'));
  await shownHand(phone);
  await act(phone, 'Settings');
  await button(phone, 'Send Bug Report').click();
  await writeReport(phone, '<b>Too</b> handsome');
  await sendReport(phone);
  await button(phone, 'Cancel').click();
  const seen = `data:image/png;base64,${(await phone.screenshot({ path: 'test-results/screens/report-seen.png' })).toString('base64')}`;

  await page.goto('/operator');
  await expect(page.getByText('This page is for whoever runs the game.')).toBeVisible();
  const link = (await texas42(['operator'], { env: server.env })).out.trim().split('\n').at(-1);
  await page.goto(link);
  const panel = (name) => page.getByRole('region', { name });
  await expect(panel('Health')).toContainText('Healthy');
  await expect(panel('Live Tables')).toContainText(`${phone.url().slice(-6)} · Playing`);
  const report = panel('Reports').getByRole('listitem').filter({ hasText: '<b>Too</b> handsome' });
  await expect(report).toBeVisible();

  await button(report, 'Show Screenshot').click();
  await expect(dialog(page, 'Screenshot')).toContainText('still being played');
  await button(page, 'Close').click();
  await page.getByLabel('Tell every player').fill('Restarting in five minutes');
  await button(page, 'Post Notice').click();
  await expect(toast(phone)).toContainText('Restarting in five minutes');
  await button(page, 'Take It Down').click();

  await fastForward(phone, matchIsOver);
  await button(page, 'Refresh').click();
  await expect(panel('Live Tables')).not.toContainText('Playing');
  await button(report, 'Show Screenshot').click();
  const picture = page.getByAltText("The sender's screen");
  await picture.screenshot({ path: 'test-results/screens/report-sent.png' });
  const sent = await coarsely(page, await picture.getAttribute('src'));
  const real = await coarsely(page, seen);
  const meanGap = sent.reduce((sum, value, at) => sum + Math.abs(value - real[at]), 0) / sent.length;
  expect(meanGap).toBeLessThan(3);
  await button(page, 'Close').click();

  await button(panel('Users').getByRole('listitem').filter({ hasText: 'Rowdy' }), 'Ban').click();
  await pressAndLoad(button(page.getByRole('dialog'), 'Ban'), [phone]);
  await expect(dialog(page, 'Done')).toContainText('Rowdy is banned');
  await expect(phone.getByRole('heading', { name: 'Come and play 42' })).toBeVisible();
  await button(page, 'Close').click();

  await phone.goto(link);
  await expect(phone.getByText('That link has been used')).toBeVisible();
  await button(page, 'Lock').click();
  await expect(page.getByText('This page is for whoever runs the game.')).toBeVisible();
});
