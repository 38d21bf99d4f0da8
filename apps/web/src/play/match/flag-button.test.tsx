import { screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { NORTH_SWEEPS } from '../../../../../packages/room/src/testing/deals.ts';
import { handIsOver } from '../../../../../packages/room/src/testing/playing.ts';
import { stageRoom } from '../../../../../packages/room/src/testing/staged-room.ts';
import { openPage } from '../../testing/open-page.tsx';
import { button, playDomino, press, see } from '../../testing/user.ts';
import { flaggedMoments, setFlag } from '../records/flagged-moves.ts';
import { forgetPerson } from '../storage/forget.ts';

const FLAG = 'Flag your move';

test('one tap flags a move, before or after it is made, and the review opens there', async () => {
  const leading = stageRoom({ people: ['Ann', 'Bo'], deals: [NORTH_SWEEPS] })
    .start()
    .bid('Ann', 42)
    .declare('Ann', 'blanks');
  const { table } = await openPage({ table: leading, isStill: true });
  await press(FLAG);
  await see('This move is flagged for the review.');
  await playDomino('6-6');
  await see(/1 of 4/);
  expect(await button(FLAG)).toHaveAttribute('aria-pressed', 'true');
  await press(FLAG);
  await waitFor(async () => expect(await button(FLAG)).toHaveAttribute('aria-pressed', 'false'));
  await see('The flag is taken off.');
  await press(FLAG);
  await see((_, element) => element.textContent === 'Your choice to play the 6-6 is flagged for the review.');

  table.playUntil(handIsOver);
  await press('Continue to Results');
  const link = await screen.findByRole('link', { name: 'Review This Hand (1 flagged)' });
  await openPage({ path: link.getAttribute('href') });
  expect(await screen.findByRole('region', { name: "Ann's moves" })).toHaveTextContent('Flagged');
  expect(await button('Play the 6-6, played')).toBeVisible();
});

test('flags leave a shared phone with the person who signs out', async () => {
  await openPage({ path: '/' });
  setFlag('north 6-6', true);
  expect(flaggedMoments()).toEqual(['north 6-6']);
  forgetPerson();
  expect(flaggedMoments()).toEqual([]);
});
