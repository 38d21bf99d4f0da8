import { PATIENCE } from '@42/room';
import { screen, waitFor, within } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NORTH_SWEEPS } from '../../../../../packages/room/src/testing/deals.ts';
import { handIsOver, inPhase, matchIsOver, toPlay, turnOf } from '../../../../../packages/room/src/testing/playing.ts';
import { CODE, stageRoom } from '../../../../../packages/room/src/testing/staged-room.ts';
import { openPage } from '../../testing/open-page.tsx';
import { act, button, choose, click, dialog, fill, find, handOnScreen, press, see } from '../../testing/user.ts';

const twoAtATable = () =>
  stageRoom({ people: ['Host', 'Guest'], rules: { marksToWin: 3 }, deals: [NORTH_SWEEPS, NORTH_SWEEPS] });
const inPlay = () => twoAtATable().start().declare('Host', 'sixes');

test('the share sheet is given the link', async () => {
  navigator.share = vi.fn(async () => {});
  onTestFinished(() => delete navigator.share);
  await openPage({ table: twoAtATable() });
  await press('Invite People');
  expect(navigator.share).toHaveBeenCalledWith(expect.objectContaining({ url: `${location.origin}/game/${CODE}` }));
});

test('the start button speaks of more bots only when one is seated', async () => {
  await openPage({ table: twoAtATable() });
  expect(await button('Start with 2 Bots')).toBeVisible();
  await click((await screen.findAllByRole('button', { name: /^Add a bot/ }))[0]);
  expect(await button('Start with 1 More Bot')).toBeVisible();
});

test("a late relative who types the code takes a bot's seat for the next hand, and the table is told", async () => {
  const { table } = await openPage({ table: inPlay(), viewer: 'Late', path: '/' });
  await press('Multiplayer Game');
  await fill('Your name', 'Late');
  await fill('Room code', CODE);
  await press('Join Room');
  await press(/Your partner is Host/);
  await see('The players are being asked.');
  table.tell('Guest', 'answer-seat', { playerId: table.idOf('Late'), agree: true });
  await openPage({ table, viewer: 'Host' });
  await see(/Late asks for .*'s seat. This match would then count for nobody./);
  await press('Let Them Play');
  await openPage({ table, viewer: 'Late' });
  await see('You sit down when this hand is over.');
  table.playUntil(handIsOver).playUntil(inPhase('bidding'));
  await waitFor(() => expect(handOnScreen()).toBe('1-0 2-1 3-2 3-3 4-0 4-1 5-3'));

  await openPage({ table, viewer: 'Host' });
  expect(await find('.seat[data-seat=south]')).toHaveTextContent('Late');
  table.playUntil(handIsOver);
  expect(await dialog('Hand Complete!')).toHaveTextContent(
    'does not count for statistics or coins: a seat changed hands',
  );
});

test('the host changes the rules and sets a clock, which makes a move for whoever lets it run out', async () => {
  const { table } = await openPage({ table: twoAtATable() });
  await press('Change Rules');
  await choose('Marks to win', /^5/);
  await press('Save Rules');
  await click(await screen.findByRole('radio', { name: '15 s' }));
  await waitFor(() => expect(table.room.terms.turnSeconds).toBe(15));

  await openPage({ table, viewer: 'Guest' });
  await see(/First to 5 marks/);
  expect(screen.getByRole('radio', { name: '15 s' })).toBeChecked();
  await press('Change Name');
  await fill('Your name', 'Slowpoke');
  await press('Save Name');
  await see('Slowpoke');
  table.start().wait();
  expect(await screen.findByRole('timer')).toHaveTextContent(/Your clock: \d+ s/);

  await openPage({ table, viewer: 'Host' });
  expect(await screen.findByRole('timer')).toHaveTextContent(/Slowpoke's clock: \d+ s/);
  table.wait(15_000);
  expect(await button('Place Your Bid')).toBeVisible();
});

test('with no clock, the others let a bot play for someone who has walked away, who then comes back', async () => {
  const { table } = await openPage({ table: twoAtATable().start().wait(PATIENCE.idler) });
  await press('Let a Bot Play');
  await dialog('Let a bot play for Guest?');
  await press('Let It Play');
  await button('Place Your Bid');
  table.playUntil(toPlay('Host'));

  await openPage({ table, viewer: 'Guest' });
  await press('I Am Back');
  await waitFor(() => expect(screen.queryByText('A bot is playing for you.')).toBeNull());
  table.play('Host', '6-6').wait();
  expect(turnOf('Guest', 'playing')(table.room)).toBe(true);
  expect(await find('[data-domino][aria-disabled=false]')).toBeVisible();
});

test('each person is listed once among the people', async () => {
  await openPage({ table: inPlay() });
  await act('People');
  await button('Mute, block or report Guest');
  expect(within(await dialog('People')).getAllByText('Guest')).toHaveLength(1);
});

test.each([
  ['during a hand', () => {}],
  ['inside the result of the match', (table) => table.playUntil(matchIsOver)],
])('a knock is heard %s, and whoever is refused is told', async (_, goOn) => {
  const { table } = await openPage({ table: inPlay().goAway('Guest'), viewer: 'Visitor' });
  await press('I am Guest');
  await see(/to let you in as/);

  await openPage({ table, viewer: 'Host' });
  await find('.game-screen');
  goOn(table);
  if (matchIsOver(table.room)) await dialog('Match Complete!');
  await press('Refuse');
  await waitFor(() => expect(screen.queryByText('Let In')).toBeNull());

  await openPage({ table, viewer: 'Visitor' });
  expect(await see(/The table did not let you in/)).toBeVisible();
});

test('Remove and Leave ask first in the waiting room, and whoever is removed is told why', async () => {
  const { table } = await openPage({ table: twoAtATable() });
  await act('Leave');
  expect(await dialog('Leave this table?')).toHaveTextContent('stop being the host');
  await press('Stay');
  await press('Remove Guest');
  await dialog('Remove Guest?');
  expect(table.room.players).toHaveLength(2);
  await press('Remove Them');
  await waitFor(() => expect(table.room.players).toHaveLength(1));

  await openPage({ table, viewer: 'Guest' });
  expect(await see('Host, the host, removed you from this table.')).toBeVisible();
});

test('Stop for Now keeps the seat, and the table tells the others that it waits', async () => {
  const { table } = await openPage({ table: inPlay().play('Host', '6-6'), viewer: 'Guest' });
  await act('Stop for Now');
  const question = await dialog('Stop for now?');
  expect(question).toHaveTextContent('The table waits for you, and you keep your seat.');
  await click(within(question).getByRole('button', { name: 'Stop for Now' }));
  await button('Multiplayer Game');

  await openPage({ table: table.goAway('Guest'), viewer: 'Host' });
  expect(await see('The table waits for Guest. You can close this page and lose nothing.')).toBeVisible();
});

test('someone who comes back is shown the tricks that they missed, and the result of the hand', async () => {
  const table = inPlay().tell('Host', 'choose', { choice: { name: 'absence', value: 'bot' } });
  table.playUntil(toPlay('Host', 2)).goAway('Guest').wait(PATIENCE.absence).playUntil(inPhase('bidding'));
  await openPage({ table: table.comeBack('Guest'), viewer: 'Guest' });
  await see('You missed the end of a hand.');
  await press('Show Me');
  const missed = await dialog('While You Were Away');
  await waitFor(() => expect(missed).toHaveTextContent(/Hand 1Trick 6:.*Trick 7:.*Host bid 30 on sixes, and made it/));
});

test('a device that was let into the wrong seat steps out of it', async () => {
  const table = inPlay().knock('Visitor', 'Guest').tell('Guest', 'answer-knock', { number: 1, admit: true });
  await openPage({ table, viewer: 'Visitor' });
  await act('People');
  await press('This Is Not My Seat');
  await press('Step Out');
  await button('I am Guest');
  expect(table.viewOf('Guest').you.seat).toBe('east');
});

test('on a wide screen the chat lies beside the table, and a result waits for a message that is being typed', async () => {
  const { table } = await openPage({ table: inPlay() });
  await act('Chat');
  const chat = await screen.findByRole('complementary', { name: 'Chat' });
  await fill('Message', 'Good luck');
  await waitFor(() => expect(within(chat).getByRole('button', { name: 'Send' })).toBeEnabled());
  table.playUntil(handIsOver);
  await find('.game-screen[data-phase=hand_complete]');
  expect(screen.queryByRole('dialog')).toBeNull();
  await press('Send');
  expect(await dialog('Hand Complete!')).toBeVisible();
});

test('someone who was away for all of a hand is told that they missed the hand', async () => {
  const table = inPlay().tell('Host', 'choose', { choice: { name: 'absence', value: 'bot' } });
  table.goAway('Guest').wait(PATIENCE.absence).playUntil(handIsOver).playUntil(inPhase('bidding'));
  await openPage({ table: table.comeBack('Guest'), viewer: 'Guest' });
  expect(await see('You missed 1 hand.')).toBeVisible();
});

test("a match's result says who is next, and the host seats them from there", async () => {
  const table = stageRoom({ people: ['Ann', 'Bob', 'Cy', 'Dot'], rules: { marksToWin: 1 }, deals: [NORTH_SWEEPS] });
  table.start().enter('Eve', null).declare('Ann', 'sixes');
  await openPage({ table });
  await find('.game-screen');
  table.playUntil(matchIsOver);
  const result = await dialog('Match Complete!');
  await waitFor(() => expect(result).toHaveTextContent('Next to play: Eve'));
  await press('Losers Sit Out');
  await waitFor(() => expect(table.viewOf('Eve').you.seat).toBe('east'));
});

test.each([
  ['meet.example.org/abc-defg ', 'https://meet.example.org/abc-defg'],
  ['Join the call https://calls.example.org/j/1?pwd=2 Passcode: 3', 'https://calls.example.org/j/1?pwd=2'],
])('a call is pinned from %j', async (typed, link) => {
  const { table } = await openPage({ table: twoAtATable() });
  await press('Pin a Link to Your Call');
  await fill('Link to a voice or video call', typed);
  await press('Save Link');
  await waitFor(() => expect(table.room.terms.callLink).toBe(link));
});

test("the wait for the host counts down by the server's clock, however wrong the device's is", async () => {
  // The staged room's clock stands in 1970.
  const table = twoAtATable().goAway('Host').tell('Guest', 'ask-to-host');
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  await openPage({ table, viewer: 'Guest' });
  expect(await screen.findByRole('timer')).toHaveTextContent(`You become the host in ${PATIENCE.host / 1000} s`);
});
