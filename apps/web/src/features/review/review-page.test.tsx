import { expect, test } from 'vitest';
import { openPage } from '../../testing/open-page.tsx';
import { THROWN_AWAY } from '../../testing/records.ts';
import {
  button,
  field,
  fill,
  find,
  handOnScreen,
  heading,
  playDomino,
  press,
  see,
  select,
} from '../../testing/user.ts';

test('the lines of a typed record are numbered, and the one that is refused is marked', async () => {
  await openPage({ path: '/review' });
  await fill('Text record', `# Sunday\n\n\n${THROWN_AWAY.replace('61 63', '61 54')}`);
  await press('Review');
  await see(/^line 9: east must follow/);
  const marked = await find('.numbered [data-bad]');
  expect([marked.dataset.number, marked.textContent]).toEqual(['9', 'trick 61 54 62 60']);
});

function openReview(score) {
  const record = `score ${score}\n${THROWN_AWAY.replace('texas42 1\n', '')}`;
  return openPage({ path: `/review#${new URLSearchParams({ record, north: 'Ann', east: 'Bo', west: 'Di' })}` });
}

test('Play from Here keeps the score and the names, even at match point, and Done leads back to the step', async () => {
  await openReview('NS 3 EW 6');
  for (const name of ['Last move', 'Play from Here', 'Take This Seat']) await press(name);
  await heading('Practice');
  expect(await find('[data-pad=east-west]')).toHaveTextContent('6/7');
  expect(await find('.seat[data-seat=north]')).toHaveTextContent('Ann');
  await playDomino('6-0');
  await press('Acknowledge trick');
  await button('Done');
  expect(await find('[data-pad=east-west]')).toHaveTextContent('7 marks Won');
  await press('Done');
  await heading('Review');
  expect(await find('.review [role=status] bdi')).toHaveTextContent('Di: play the 6-0');
});

test('a move that is tried can be played on from, in the seat that tried it', async () => {
  await openReview('NS 0 EW 0');
  await press('Last move');
  for (let back = 0; back < 5; back++) await press('Previous move');
  await press('Call fives');
  await see('Not as played');
  for (const name of ['Play from Here', 'Take This Seat']) await press(name);
  await heading('Practice');
  expect(await find('.contract')).toHaveTextContent('Fives');
  expect(handOnScreen()).toBe('1-1 3-3 5-5 6-1 6-4 6-5 6-6');
});

test('a hand that was tapped in is as it was after a look at nello', async () => {
  const played = '44 54 42 40 66 65 62 60 21 22 32 52 53 55 51 50 63 61 64 00 43 20 10 30 41 31 11 33';
  const taps = played.split(' ').map(([high, low]) => `${high}-${low}`);
  const draft = { bidder: 'south', bid: '31', declaration: 'fours', taps };
  await openPage({ path: '/review/enter', storage: { 'entry-draft': JSON.stringify({ version: 1, draft }) } });
  await see('That is the whole hand.');
  const before = (await find('main')).innerHTML;
  await select('Trump', 'nello');
  expect(await field('Bid')).toHaveValue('42');
  expect(await see('That is the whole hand.')).toBeVisible();
  await select('Trump', 'fours');
  expect(await field('Bid')).toHaveValue('31');
  expect((await find('main')).innerHTML).toBe(before);
});
