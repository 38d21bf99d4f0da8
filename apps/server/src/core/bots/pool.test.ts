import { join } from 'node:path';
import { apply, createMatch, randomDeal, seededRandom, viewFor } from '@42/engine';
import { expect, test } from 'vitest';
import { botPool, effortWith } from './pool.ts';

test('bots think less as the queue grows', () => {
  expect([0, 8, 16, 24, 500].map(effortWith)).toEqual([1, 1, 0.5, 0, 0]);
});

test.each([
  ['crashes', 'failing-bot.js', 'challenging', 'exited'],
  ['never answers', 'failing-bot.js', 'easy', 'did not answer'],
  ['cannot start', 'no-such-bot.js', 'challenging', 'no-such-bot'],
])('if its thread %s, a bot still moves, and the log says why', async (_fault, file, level, reason) => {
  const logged = [];
  const bots = botPool(join(import.meta.dirname, '../../testing', file), ({ message }) => logged.push(message));
  const view = viewFor(apply(createMatch(), randomDeal(seededRandom(1))), 'east');
  expect(view.legal).toContainEqual(await bots.think(view, level));
  expect(logged.join()).toContain(reason);
  await bots.stop();
});

test('a replay waits for a thread that would be too slow for a table', async () => {
  const bots = botPool(join(import.meta.dirname, '../../testing/slow-bot.js'), () => {});
  expect(await Promise.all([bots.replay({}), bots.dealOfDay(0)])).toEqual(['a move', 'a deal']);
  await bots.stop();
});
