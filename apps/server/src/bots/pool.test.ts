import { join } from 'node:path';
import { apply, createMatch, randomDeal, seededRandom, viewFor } from '@42/engine';
import { expect, test } from 'vitest';
import { botPool, effortWith } from './pool.ts';

test('bots think less as the queue grows', () => {
  expect([0, 8, 16, 24, 500].map(effortWith)).toEqual([1, 1, 0.5, 0, 0]);
});

test('a thread that crashes fails its one turn, and the next is answered', async () => {
  const bots = botPool(join(import.meta.dirname, '../testing/crashing-bot.js'), () => {});
  const view = viewFor(apply(createMatch(), randomDeal(seededRandom(1))), 'east');
  await expect(bots.think(view, 'challenging')).rejects.toThrow();
  expect(await bots.think(view, 'easy')).toEqual({ type: 'pass', seat: 'east' });
  await bots.stop();
});
