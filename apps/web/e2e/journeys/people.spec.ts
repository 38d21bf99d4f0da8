// One person on several devices, and several people on one.

import { matchIsOver, toPlay } from '../../../../packages/room/src/testing/playing.ts';
import { openProfile, register, signIn } from '../support/accounts.ts';
import { expect, test } from '../support/journey.ts';
import {
  act,
  button,
  choose,
  dialog,
  handOf,
  playable,
  pressAndLoad,
  shownHand,
  startSolo,
} from '../support/player.ts';
import { watch } from '../support/rooms.ts';

const myTables = (page) => page.getByRole('region', { name: 'My tables' }).getByRole('link');

test('an account follows its owner from device to device, and leaves nothing behind on any', async ({
  page,
  newPhone,
  fastForward,
}) => {
  async function startNamed() {
    await startSolo(page, async () => {
      await page.getByLabel('Your name').fill('Traveller');
      await choose(page, 'Marks to win', /^1/);
    });
  }

  await startNamed();
  await fastForward(page, matchIsOver);
  await startNamed();
  await fastForward(page, toPlay('Traveller'));
  await shownHand(page);
  await page.goto('/');
  const code = await register(page, 'Traveller');
  await startSolo(page);
  await fastForward(page, toPlay('Traveller'));
  const hand = await shownHand(page);
  const table = page.url();
  const tablet = await newPhone();

  await test.step('a device that was watching has the seat once it signs in, and lists both matches', async () => {
    await watch(tablet, table, 'Tablet');
    await act(tablet, 'People');
    await signIn(tablet, 'Traveller');
    await expect.poll(() => handOf(tablet)).toEqual(hand);
    await tablet.goto('/');
    await expect(myTables(tablet)).toHaveText([/You and the bots.*Your turn/, /You and the bots.*Your turn/]);
  });

  await test.step('it catches up with a theme', async () => {
    await page.goto('/');
    await button(page, 'Theme Store').click();
    await page.getByRole('radio', { name: 'All Black' }).click();
    await page.getByText('Pip Color Updated!').first().waitFor();
    await expect(tablet.locator('html')).toHaveAttribute('data-pips', 'black');
    await button(dialog(page, 'Theme Store'), 'Close').click();
  });

  await test.step('signing out in the middle of a match leaves the next person a clean slate, in every tab', async () => {
    await tablet.goto(table);
    const otherTab = await tablet.context().newPage();
    await otherTab.goto(table);
    await playable(otherTab).first().waitFor();
    await act(tablet, 'Settings');
    await button(tablet, 'Traveller').click();
    await pressAndLoad(tablet.getByRole('menuitem', { name: 'Sign out' }), [tablet, otherTab]);
    await expect(otherTab.getByLabel('Your name')).toHaveValue('');
    await register(tablet, 'Second');
    await expect(myTables(tablet)).toHaveCount(0);
    await tablet.goto(table);
    await expect(tablet.getByLabel('Your name')).toHaveValue('Second');
    expect(await handOf(tablet)).toEqual([]);
    await tablet.context().close();
  });

  const phone = await newPhone();
  await test.step('a password is changed, and a forgotten one is recovered with the code', async () => {
    await openProfile(page, 'Traveller');
    await button(page, 'Change Password').click();
    await page.getByLabel('Current password').fill('double six');
    await page.getByLabel('New password').fill('soon forgotten');
    await button(page, 'Save Password').click();
    await expect(page.getByText('Password Changed').first()).toBeVisible();

    await phone.goto('/');
    await button(phone, 'Sign in').click();
    await button(phone, 'I forgot my password').click();
    await phone.getByLabel('Username').fill('traveller');
    await phone.getByLabel('Recovery code').fill(code.toLowerCase());
    await phone.getByLabel('New password').fill('double six');
    await pressAndLoad(button(phone, 'Set New Password'), [page]);
    await expect(phone.locator('[data-recovery-code]')).not.toHaveText(code);
    await button(phone, 'I Have Saved It').click();
    await expect(button(page, 'Sign in')).toBeVisible();
  });

  await test.step('the account is deleted, and neither device keeps anything of it', async () => {
    await page.goto('/');
    await signIn(page, 'Traveller');
    await openProfile(page, 'Traveller');
    await button(page, 'Delete Account').click();
    await pressAndLoad(button(page, 'Delete for Good'), [page, phone]);
    for (const device of [page, phone]) {
      await expect(button(device, 'Sign in')).toBeVisible();
      expect(await device.evaluate(() => JSON.stringify(localStorage))).not.toContain('Traveller');
      await device.goto('/review');
      await expect(device.getByText('The matches that you finish will be listed here.')).toBeVisible();
    }
  });
});
