import { historyOf, parseMatch } from '@42/engine';
import { DAILY_RULES, DAILY_SEAT, dateOf } from '@42/protocol';
import { openPractice, settingsFor } from '@42/room';
import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { localDayAt, monthAndDayOf } from '../features/daily/day.ts';
import { openPage } from '../testing/open-page.tsx';
import { unreachable } from '../testing/stand-in-network.ts';
import { act, dialog, heading, press, see } from '../testing/user.ts';
import second from './testing/release-2-storage.json' with { type: 'json' };

const DAY = 24 * 60 * 60 * 1000;

const [HAND] = historyOf(parseMatch(second['offline-history'].matches[0].record));

/** The browser's storage, with a hand that was left at that time. */
function leftAt(time, moves = HAND.moves) {
  const settings = settingsFor({ ...DAILY_RULES, hints: false });
  const player = { hostName: 'Ann', person: 'this browser', seat: DAILY_SEAT };
  const entry = openPractice({ code: dateOf(localDayAt(time)), settings, hand: { ...HAND, moves }, ...player }, time);
  return { 'daily-deal': JSON.stringify({ version: 2, entries: [entry] }) };
}

test('a hand that was begun days ago is still there, and is not given up unasked', async () => {
  const then = Date.now() - 2 * DAY;
  const southsLastPlay = HAND.moves.findLastIndex(({ seat }) => seat === DAILY_SEAT);
  await openPage({ path: '/daily', storage: leftAt(then, HAND.moves.slice(0, southsLastPlay)) });
  await heading(`Deal of ${monthAndDayOf(localDayAt(then))}`);
  await act("Today's deal");
  await dialog('Give up this hand?');
  await press('Finish It');
  expect(JSON.parse(localStorage.getItem('daily-deal')).entries[0].events[0].code).toBe(dateOf(localDayAt(then)));
});

test.each([
  [{ verdict: 'other-bots', record: null }, /bots would have played otherwise/],
  [{ verdict: 'waiting', record: 'another hand' }, /the first one stands/],
])('a player is told why their hand is not listed', async (board, why) => {
  const answers = { 'study.dailyBoard': { ...board, others: null } };
  await openPage({ path: '/daily', storage: leftAt(Date.now()), answers });
  expect(await see(why)).toHaveTextContent('This hand is not listed.');
});

test('with no server the result and the streak show, and the result waits to be sent', async () => {
  const answers = { 'study.dailyBoard': unreachable, 'study.save': unreachable };
  await openPage({ path: '/daily', storage: leftAt(Date.now()), answers });
  await see(/Your result is kept/);
  expect(screen.getByText(/^Streak: 1 day in a row/)).toBeVisible();
  expect(JSON.parse(localStorage.getItem('study-unsent')).entries).toMatchObject([
    { date: dateOf(localDayAt(Date.now())) },
  ]);
});
