import { button, choose } from './player.ts';

export async function createRoom(page) {
  await page.goto('/');
  await button(page, 'Multiplayer Game').click();
  await page.getByLabel('Your name').fill('Abuela 🌻');
  await choose(page, 'Marks to win', /^1/);
  await page.getByRole('button', { name: 'Create 4-Player Room' }).click();
  const link = await page.getByText(/^http.*\/game\//).innerText();
  await page.getByRole('link', { name: 'Enter Room' }).click();
  return link;
}

export async function accept(page, link, name) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a Seat').click();
  await page.getByRole('heading', { name: 'Waiting for Players' }).waitFor();
}
