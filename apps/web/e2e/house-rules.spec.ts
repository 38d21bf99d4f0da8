import { expect, test } from './support/fixtures.ts';
import { bid, button, choose, declare, dialog, playToTheEnd, playUntil, startSolo } from './support/player.ts';
import { review } from './support/records.ts';

/** Here a higher bid is always possible, and the bots never bid marks. */
async function easyFamily(page) {
  await choose(page, 'Rules', 'Family');
  await choose(page, 'AI difficulty', 'Conservative');
}

const contractCard = (page) => page.locator('.table-grid');

test('a nello hand is bid and played, with partner sitting out', async ({ page }) => {
  await startSolo(page, easyFamily);
  // The player shakes first, so has the last word: the highest plain bid always stands.
  await button(page, 'Place Your Bid').click();
  await page
    .getByRole('radiogroup', { name: 'Bid' })
    .getByRole('radio', { name: /^\d+ \d marks/ })
    .check();
  await page.getByRole('button', { name: /^Bid \d+$/ }).click();
  await declare(page, 'Nello');
  await expect(page.locator('.seat[data-seat=south]')).toContainText(/sits out/i);
  await expect(contractCard(page)).toContainText('Take no trick');
  await playUntil([page], () => dialog(page, 'Hand Complete!').isVisible());
  await expect(dialog(page, 'Hand Complete!')).toContainText(/nello/i);
});

test('a plunge is bid, partner names trump, and the hand is played', async ({ page }) => {
  const deal = 'deal N 66 55 44 33 65 54 10 / E 63 64 50 61 31 22 00 / S 62 53 41 40 32 21 11 / W 60 52 51 43 42 30 20';
  await review(page, `texas42 1\nrules plunge=on hand-ends=when-decided\n${deal}\nbids E pass pass pass 30`);
  await button(page, 'Last move').click();
  await button(page, 'Play from Here').click();
  await button(page, 'Take This Seat').click();
  await bid(page, 'Plunge');
  await expect(contractCard(page)).toContainText('4 marks');
  await expect(page.locator('.trick li').first()).toContainText('Mesquite');
  const result = page
    .locator('.overlay')
    .getByRole('alert')
    .filter({ hasText: /plunge/i });
  await playUntil([page], () => result.isVisible());
});

test('a game to 250 is played to its end, and the choice is remembered', async ({ page }) => {
  await startSolo(page, async () => {
    await choose(page, 'AI difficulty', 'Conservative');
    await page.getByText('House rules').click();
    await choose(page, 'Scoring', 'Points to 250');
    await choose(page, 'Nello', 'Forced shaker only');
    await choose(page, 'If everyone passes', 'Reshake');
    await expect(page.getByRole('alert')).toContainText('nobody is forced');
    await expect(button(page, 'Start Game')).toBeDisabled();
    await choose(page, 'Nello', 'Off');
  });
  await button(page, 'Table rules').click();
  await expect(dialog(page, 'Table Rules')).toContainText('First to 250 points');
  await button(page, 'Back to the Table').click();
  await playToTheEnd([page]);
  await expect(dialog(page, 'Match Complete!')).toContainText(/2[5-9]\d|3\d\d/);
  await button(page, 'Return to Lobby').click();
  await button(page, 'Single Player vs AI').click();
  await page.getByText('House rules').click();
  await expect(page.getByRole('radio', { name: 'Points to 250' })).toBeChecked();
});

test('a bid is taken back against the bots', async ({ page }) => {
  await startSolo(page, easyFamily);
  await bid(page, /^84/);
  await button(page, 'Choose Trump Suit').waitFor();
  await page.getByRole('button', { name: /take back/i }).click();
  await page.getByRole('dialog').getByRole('button', { name: /take/i }).click();
  await expect(button(page, 'Place Your Bid')).toBeVisible();
});
