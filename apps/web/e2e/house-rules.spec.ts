import { expect, test } from './support/fixtures.ts';
import { act, bid, button, choose, declare, dialog, playToTheEnd, playUntil, startSolo } from './support/player.ts';
import { review } from './support/records.ts';
import { seat } from './support/rooms.ts';

/** Here a higher bid is always possible, and the bots never bid marks. */
async function easyFamily(page) {
  await choose(page, 'Rules', 'Family');
  await choose(page, 'AI difficulty', 'Conservative');
}

const board = (page) => page.locator('.board');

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
  await expect(board(page)).toContainText('Take none');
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
  await expect(board(page)).toContainText('4 marks');
  await expect(page.locator('.trick li').first()).toContainText('Mesquite');
  const result = page
    .locator('.notices')
    .getByRole('alert')
    .filter({ hasText: /plunge/i });
  await playUntil([page], () => result.isVisible());
});

test('a game to 250 is played to its end, and the choice is remembered', async ({ page }) => {
  await startSolo(page, async () => {
    await choose(page, 'AI difficulty', 'Conservative');
    await page.getByText('House rules', { exact: true }).click();
    await choose(page, 'Scoring', 'Points to 250');
    await choose(page, 'Nello', 'Forced shaker only');
    await choose(page, 'If everyone passes', 'Reshake');
    await expect(page.getByRole('alert').filter({ hasText: 'nobody is forced' })).toBeInViewport();
    await expect(button(page, 'Start Game')).toBeDisabled();
    await choose(page, 'Nello', 'Off');
  });
  await act(page, 'Table rules');
  await expect(dialog(page, 'Table Rules')).toContainText('First to 250 points');
  await button(page, 'Back to the Table').click();
  await playToTheEnd([page]);
  await expect(dialog(page, 'Match Complete!')).toContainText(/2[5-9]\d|3\d\d/);
  await button(page, 'Return to Lobby').click();
  await button(page, 'Single Player vs AI').click();
  await expect(page.getByRole('radio', { name: 'Points to 250' })).toBeChecked();
});

test('the rules that will be played stay in sight, however a preset is come to', async ({ page }) => {
  const radio = (name) => page.getByRole('radio', { name });
  await page.goto('/');
  await button(page, 'Single Player vs AI').click();
  await choose(page, 'Scoring', 'Points to 250');
  await choose(page, 'Rules', 'Family');
  await expect(radio('Points to 250')).toBeChecked();
  await expect(page.getByLabel('Auto-end')).toHaveAccessibleDescription(/Only for bids of 42 or more/);
  await page.getByText('House rules', { exact: true }).click();
  await choose(page, 'A plunge is for', '3 marks');
  await page.goBack();
  await button(page, 'Single Player vs AI').click();
  await expect(page.getByRole('status').filter({ hasText: 'Family, with your house rules' })).toContainText(
    'Plunge: With four doubles or more, bid 126 points.',
  );
  await choose(page, 'Rules', 'Family');
  await expect(page.getByText('with your house rules')).toBeHidden();
  await expect(radio('Points to 250')).toBeChecked();
});

test('the rarer house rules and a level for each bot reach the table', async ({ page }) => {
  await startSolo(page, async () => {
    await easyFamily(page);
    await choose(page, 'Marks to win', /^1/);
    await page.getByLabel('Your partner').selectOption('Aggressive');
    await page.getByLabel('Opponent on your left').selectOption('Medium');
    await page.getByText('House rules', { exact: true }).click();
    await choose(page, 'A forced bid starts at', '31');
    await choose(page, 'Highest double in their own suit', '0-0');
    await choose(page, 'A tie in sevens goes to', 'The bidders');
    await choose(page, 'Least bid for nello or sevens', '84');
    await choose(page, 'A splash is for', '3 marks');
    await choose(page, 'After a splash or plunge, partner calls', 'Nello or sevens too');
  });
  await act(page, 'Table rules');
  await expect(dialog(page, 'Table Rules')).toContainText(
    /must bid 31.*On a bid of 84.*from 0-0 down.*the bidders' side.*bid 3 marks.*Partner may call nello or sevens/,
  );
  await button(page, 'Back to the Table').click();
  await playToTheEnd([page]);
  await button(page, 'Seats & Rules').click();
  const levelAt = (name) => seat(page, name).getByLabel(/^Level of/);
  for (const [name, level] of Object.entries({ East: 'medium', South: 'challenging', West: 'easy' }))
    await expect(levelAt(name)).toHaveValue(level);
  await levelAt('West').selectOption('Medium');
  await page.reload();
  await expect(levelAt('West')).toHaveValue('medium');
});

test('a bid is taken back against the bots', async ({ page }) => {
  await startSolo(page, easyFamily);
  await bid(page, /^84/);
  await button(page, 'Choose Trump Suit').waitFor();
  await act(page, 'Take back your last move');
  await page.getByRole('dialog').getByRole('button', { name: /take/i }).click();
  await expect(button(page, 'Place Your Bid')).toBeVisible();
});
