import { button, choose, dialog } from './player.ts';

async function sendCredentials(page, username, way, submit) {
  await button(page, 'Sign in').click();
  await choose(page, 'Account', way);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill('double six');
  await button(page, submit).click();
}

/** Resolves with the recovery code. */
export async function register(page, username) {
  await sendCredentials(page, username, 'I am new', 'Create Account');
  const code = await page.locator('[data-recovery-code]').innerText();
  await button(page, 'I Have Saved It').click();
  return code;
}

export async function signIn(page, username) {
  await sendCredentials(page, username, 'I have an account', 'Sign In');
  await dialog(page, 'Sign In').waitFor({ state: 'hidden' });
}

export async function openProfile(page, shownName) {
  await button(page, shownName).click();
  await page.getByRole('menuitem', { name: 'Profile & Stats' }).click();
}
