import { expect, test } from 'vitest';
import { openPage } from '../../testing/open-page.tsx';
import { THROWN_AWAY } from '../../testing/records.ts';
import { unreachable } from '../../testing/stand-in-network.ts';
import { see } from '../../testing/user.ts';

const names = { north: 'Ann', east: 'Bo', south: 'Cy', west: 'Di' };
const played = { seat: 'south', names, record: THROWN_AWAY, hands: 1, at: '2026-09-29T12:00:00.000Z' };

async function expectEachOutcome() {
  const won = await see('Won');
  const lost = await see('Lost');
  const left = await see('Left');
  expect(won.className).not.toBe(lost.className);
  expect(left.className).toBe(lost.className);
}

test('outcomes are stored, and show the same when the server is out of reach', async () => {
  const history = [
    { ...played, id: 1, won: true },
    { ...played, id: 2, won: false },
    { ...played, id: 3, won: false, kind: 'walk-out' },
  ];
  await openPage({ path: '/review', answers: { 'progress.history': history } });
  await expectEachOutcome();
  const storedEndings = () => JSON.parse(localStorage.getItem('server-history')).matches.map(({ ending }) => ending);
  await expect.poll(storedEndings).toEqual(['Won', 'Lost', 'Left']);

  await openPage({ path: '/review', answers: { 'progress.history': unreachable } });
  await see(/^The server cannot be reached/);
  await expectEachOutcome();
});
