import { button, dialog } from './player.ts';

const THANKS = 'Bug Report Sent!';

export async function writeReport(page, description) {
  await page.getByLabel('Your email address').fill('reporter@example.org');
  await page.getByLabel('Bug description').fill(description);
}

/** The thanks come and soon go again. The page itself watches for them, since a slow test could look too late. */
export async function sendReport(page, press = (send) => send.click()) {
  const thanked = page.waitForFunction((words) => document.body.textContent.includes(words), THANKS);
  await Promise.all([thanked, press(button(page, 'Send Report'))]);
  await dialog(page, THANKS).waitFor({ state: 'hidden' });
}
