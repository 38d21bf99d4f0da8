import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { matchIsOver } from '../../../../../packages/room/src/testing/playing.ts';
import { openPage } from '../../testing/open-page.tsx';
import { act, choose, click, dialog, field, press, see, select, tick } from '../../testing/user.ts';

const radio = (name) => screen.getByRole('radio', { name });

async function openSetup() {
  const stage = await openPage();
  await press('Single Player vs AI');
  await click(await see('Rules and options'));
  return stage;
}

test('a game to 250 is played to its end, and the choice is remembered', async () => {
  const stage = await openSetup();
  await click(await see('House rules'));
  await choose('Scoring', /Points to 250/);
  await press('Start Game');
  await act('Table rules');
  expect(await dialog('Table Rules')).toHaveTextContent('First to 250 points');
  await press('Back to the Table');
  stage.table.playUntil(matchIsOver);
  expect(await dialog('Match Complete!')).toHaveTextContent(/267 points.*230 points/);
  await press('Return to Lobby');
  await press('Single Player vs AI');
  expect(radio(/Points to 250/)).toBeChecked();
});

test('the rules that will be played stay in sight, however a preset is come to', async () => {
  await openSetup();
  await choose('Scoring', /Points to 250/);
  await choose('Rules', /Family/);
  expect(radio(/Points to 250/)).toBeChecked();
  expect(screen.getByLabelText(/Auto-end/)).toHaveAccessibleDescription(/Only for bids of 42 or more/);
  await click(await see('House rules'));
  await choose('A plunge is for', /3 marks/);

  history.back();
  await press('Single Player vs AI');
  expect((await see(/with your house rules/)).closest('[role=status]')).toHaveTextContent(
    /Family, with your house rules.*Plunge: With four doubles or more, bid 126 points\./,
  );
  await click(await see('House rules'));
  await choose('Bids over 84', /Only 168/);
  expect((await see(/with your house rules/)).closest('[role=status]')).toHaveTextContent(
    /or 84, and over that only 168\./,
  );
  await see('With no bid of 126, a stake of 3 marks is played for 4.');
  await choose('Rules', /Family/);
  expect(screen.queryByText(/with your house rules/)).toBeNull();
  expect(radio(/Points to 250/)).toBeChecked();
});

test('the rarer house rules and a level for each bot reach the table', async () => {
  const stage = await openSetup();
  await choose('Rules', /Family/);
  await choose('AI difficulty', /Conservative/);
  await select('Your partner', 'Aggressive');
  await select('Opponent on your left', 'Medium');
  await click(await see('House rules'));
  await choose('A forced bid starts at', /31/);
  await choose('Highest double in their own suit', /0-0/);
  await choose('A tie in sevens goes to', /The bidders/);
  await choose('Least bid for nello or sevens', /84/);
  await choose('A splash is for', /3 marks/);
  await choose('After a splash or plunge, partner calls', /Nello or sevens too/);
  await choose('Who leads to a splash or plunge', /The bidder/);
  await press('Start Game');
  await act('Table rules');
  expect(await dialog('Table Rules')).toHaveTextContent(
    /must bid 31.*On a bid of 84.*from 0-0 down.*the bidders' side.*bid 3 marks.*names trump and you lead.*Partner may call nello or sevens/,
  );
  await press('Back to the Table');

  stage.table.playUntil(matchIsOver);
  await press('Seats & Rules');
  const levelAt = async (name) => within(await screen.findByRole('group', { name })).getByLabelText(/^Level of/);
  expect(await levelAt('East')).toHaveValue('medium');
  expect(await levelAt('South')).toHaveValue('challenging');
  const west = await levelAt('West');
  expect(west).toHaveValue('easy');
  await select(west.getAttribute('aria-label'), 'Medium');
  await waitFor(() => expect(west).toHaveValue('medium'));
  await openPage({ table: stage.table });
  await dialog('Match Complete!');
  await press('Seats & Rules');
  expect(await levelAt('West')).toHaveValue('medium');
});

test('a preset keeps Rated and Auto-end, and the general strength keeps the partner', async () => {
  await openSetup();
  await tick('Rated match');
  await tick('Auto-end');
  await select('Your partner', 'Medium');
  await select('Opponent on your left', 'Medium');
  for (const preset of [/Family/, /Tournament/, /Classic/]) {
    await choose('Rules', preset);
    for (const control of [radio(preset), await field('Rated match'), await field('Auto-end')])
      expect(control).toBeChecked();
  }
  await choose('AI difficulty', /Conservative/);
  expect(await field('Your partner')).toHaveValue('medium');
  expect(await field('Opponent on your left')).toHaveValue('easy');
  expect((await see('Rules and options')).parentElement).toHaveTextContent(
    'Straight 42, to 7 marks. The shaker is forced to bid. Rated, with no hints. Your partner is Medium.',
  );
});
