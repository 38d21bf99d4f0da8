import { save } from '../../../server/src/testing/study.ts';
import { visitorAt } from '../../../server/src/testing/visitor.ts';
import { signIn } from '../support/accounts.ts';
import { PHONE } from '../support/browsers.ts';
import { expect, test } from '../support/journey.ts';
import { button, dialog, handOf, link, playable, playUntil, skippingPauses } from '../support/player.ts';

const EVENING = Date.parse('2027-03-02T23:00:00-06:00');

test.use({
  ...PHONE,
  startsAt: EVENING,
  timezoneId: 'America/Chicago',
  permissions: ['clipboard-read', 'clipboard-write'],
});

async function account(server, username) {
  const visitor = visitorAt(server.url);
  const { body } = await visitor.post('/api/auth/register', { username, password: 'double six' });
  return { ...visitor, id: body.user.id };
}

test("a daily deal is finished offline after midnight, listed beside a friend's, and found on another device", async ({
  page,
  server,
  newPhone,
}) => {
  const { dailyEntry } = await import('../../../server/src/testing/daily-hands.ts');
  const ann = await account(server, 'Ann');
  const bob = await account(server, 'Bob');
  await ann.trpc('friend.add', { id: bob.id });
  await bob.trpc('friend.add', { id: ann.id });
  await save(bob, dailyEntry('2027-03-02'));
  await save(ann, { kind: 'daily', at: 0, date: '2027-03-01', won: false });

  await page.clock.install({ time: EVENING });
  await page.goto('/');
  await signIn(page, 'Ann');
  await page.goto('/daily');
  await playUntil([page], async () => (await playable(page).count()) > 0, skippingPauses());
  const hand = await handOf(page);
  await page.clock.fastForward('08:00:00');
  server.clock.skip(8 * 60 * 60 * 1000);
  await page.reload();
  await expect.poll(() => handOf(page)).toEqual(hand);

  const result = dialog(page, 'Your Result for March 2');
  await playUntil([page], async () => (await handOf(page)).length < 6, skippingPauses());
  await page.context().setOffline(true);
  await playUntil([page], () => result.isVisible(), skippingPauses());
  await expect(result).toContainText('Streak: 2 days in a row');
  await expect(result).toContainText('Your result is kept.');
  await page.context().setOffline(false);
  await expect(result).toContainText('Of the 2 who played it here');
  await expect(result).toContainText('In your seat the bot');
  const headline = await result.locator('b').first().innerText();
  await button(page, 'Share Result').click();
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toMatch(/^Texas 42 daily deal, 2027-03-02\n[🟦🟥]{7}\n/u);
  expect(shared).toContain(headline.replace('You', 'I'));
  await link(page, 'See Hand of Bob').click();
  await expect(page.locator('.board')).toContainText('Bob');
  await page.goBack();
  await button(page, "Play Today's Deal").click();
  await expect.poll(() => handOf(page)).toHaveLength(7);

  // Where it is still March 2, the other device shows the result. It has the new deal once midnight has come there too.
  const other = await newPhone();
  await other.clock.install({ time: '2027-03-02T12:00:00Z' });
  await other.goto('/');
  await signIn(other, 'Ann');
  await other.goto('/daily');
  await expect(dialog(other, "Today's Result")).toContainText(headline);
  await expect(dialog(other, "Today's Result")).toContainText('Streak: 2 days in a row');
  await other.clock.fastForward('24:00:00');
  await expect.poll(() => handOf(other)).toEqual(await handOf(page));
});
