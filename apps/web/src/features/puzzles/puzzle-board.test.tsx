import { formatMatch, parseMatch } from '@42/engine';
import { expect, test } from 'vitest';
import { openPage } from '../../testing/open-page.tsx';
import { THROWN_AWAY } from '../../testing/records.ts';
import { find, playDomino, see } from '../../testing/user.ts';

const record = formatMatch(parseMatch(THROWN_AWAY));
const match = {
  ...{ id: 'match', kind: 'match', at: 0, seat: 'north', won: false, hands: 1, whyNotCounted: null, record },
  names: { north: 'Ann', east: 'Bo', south: 'Cy', west: 'Di' },
};
const blunder = { place: 5, better: { type: 'play', seat: 'north', domino: '6-6' }, loss: 0.5, isInaccuracy: false };
const storage = { 'judged-hands': JSON.stringify({ version: 1, hands: { [`north ${record}`]: [blunder] } }) };

// There are no workers in a component test, so the bots cannot be asked.
test('an answer that the bots cannot judge is taken back, and the puzzle can be answered again', async () => {
  await openPage({ path: '/puzzles/mine', storage, answers: { 'progress.history': [match] } });
  await playDomino('6-5');
  await find('.toast');
  await playDomino('6-6');
  expect(await see('Right!')).toBeVisible();
});
