import { formatMatch, parseMatch } from '@42/engine';
import { screen } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { openPage } from '../../testing/open-page.tsx';
import { THROWN_AWAY } from '../../testing/records.ts';
import { unreachable } from '../../testing/stand-in-network.ts';
import { button, see } from '../../testing/user.ts';

const record = formatMatch(parseMatch(THROWN_AWAY));
const match = {
  ...{ id: 'match', kind: 'match', at: 0, seat: 'north', won: false, hands: 1, whyNotCounted: null, record },
  names: { north: 'Ann', east: 'Bo', south: 'Cy', west: 'Di' },
};
const blunder = { place: 5, better: { type: 'play', seat: 'north', domino: '6-6' }, loss: 0.5, isInaccuracy: false };
const storage = { 'judged-hands': JSON.stringify({ version: 1, hands: { [`north ${record}`]: [blunder] } }) };
const offline = { 'progress.history': unreachable };

test('a match that was played online is listed offline, and its mistake is still a puzzle', async () => {
  await openPage({ path: '/puzzles', storage, answers: { 'progress.history': [match] } });
  await see(/1 slip/);

  await openPage({ path: '/puzzles/mine', answers: offline });
  expect(await see(/What should you lead/)).toBeVisible();
  await openPage({ path: '/review', answers: offline });
  expect(await button(/With Cy, against Bo and Di/)).toBeEnabled();
});

test('with no match on the device, the page blames the network, also while it tries again', async () => {
  const { procedures } = await openPage({ path: '/puzzles/mine', answers: offline });
  await see(/The server cannot be reached/);
  const { queryClient } = await import('../server/trpc.ts');
  await new Promise((asked) => {
    procedures['progress.history'] = () => new Promise(asked);
    void queryClient.refetchQueries();
  });
  await new Promise((drawn) => setTimeout(drawn));
  expect(screen.getByText(/The server cannot be reached/)).toBeVisible();
});
