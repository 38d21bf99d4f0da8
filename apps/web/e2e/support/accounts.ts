import { button, choose } from './player.ts';

export async function register(page, username) {
  await button(page, 'Sign in').click();
  await choose(page, 'Account', 'I am new');
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill('double six');
  await button(page, 'Create Account').click();
  await button(page, username).waitFor();
}

export async function openProfile(page, shownName) {
  await button(page, shownName).click();
  await page.getByRole('menuitem', { name: 'Profile & Stats' }).click();
}
