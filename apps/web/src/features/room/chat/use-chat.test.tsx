import { screen, waitFor, within } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { matchIsOver } from '../../../../../../packages/room/src/testing/playing.ts';
import { stageRoom } from '../../../../../../packages/room/src/testing/staged-room.ts';
import { openPage } from '../../../testing/open-page.tsx';
import { act, click, dialog, field, fill, find, keys, press, see, tick } from '../../../testing/user.ts';

const twoAtATable = () => stageRoom({ people: ['Host', 'Guest'], rules: { marksToWin: 1 } });

/** On a screen this narrow the chat covers the table. */
function openOnPhone(staging) {
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: false }));
  onTestFinished(() => vi.unstubAllGlobals());
  return openPage(staging);
}

test('a double tap on a phrase says it once', async () => {
  vi.setSystemTime(Date.now());
  onTestFinished(() => vi.useRealTimers());
  await openOnPhone({ table: twoAtATable(), viewer: 'Guest' });
  await act('Chat');
  for (const phrase of ['Sorry!', 'Sorry!', 'Nice hand!']) await press(phrase);
  const messages = within(await screen.findByRole('log', { name: 'Messages' }));
  await messages.findByText(/Nice hand!/);
  expect(messages.getAllByText(/Sorry!/)).toHaveLength(1);
});

test('the chat shows the turn, and keeps its draft, its tick and its unread through a reload', async () => {
  const { table } = await openOnPhone({ table: twoAtATable(), viewer: 'Guest' });
  await act('Chat');
  await tick('Team only');
  await fill('Message', 'lead');
  table.start().wait();
  await press('Your Turn: Back to the Table');
  table.tell('Host', 'say', { id: 'first', text: 'Ready?', teamOnly: false });

  await openOnPhone({ table, viewer: 'Guest' });
  await act('Chat, 1 unread');
  expect(await field('Team only')).toBeChecked();
  expect(await field('Message')).toHaveValue('lead');
});

test('the end of the match waits for someone who is typing, and the others can go on without them', async () => {
  const { table } = await openOnPhone({ table: twoAtATable().start().wait(), viewer: 'Guest' });
  await act('Chat');
  await fill('Message', 'lead');
  table.playUntil(matchIsOver).tell('Host', 'rematch');
  await find('.game-screen[data-phase=finished]');
  await keys(' a trump');
  expect(await field('Message')).toHaveValue('lead a trump');
  await click(within(await dialog('Chat')).getByRole('button', { name: 'Close' }));
  expect(await dialog('Match Complete!')).toHaveTextContent('Host would like a rematch.');

  await openOnPhone({ table, viewer: 'Host' });
  await see('Waiting for Guest to ask for another match.');
  await press('Start without Them');
  await press('Start Game');
  await waitFor(() => expect(table.viewOf('Guest').you.seat).toBeNull());
  await openOnPhone({ table, viewer: 'Guest' });
  expect(await see('You are watching this table.')).toBeVisible();
});
