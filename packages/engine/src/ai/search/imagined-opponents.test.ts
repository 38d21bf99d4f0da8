import { expect, test } from 'vitest';
import { seededRandom, viewFor } from '../../index.ts';
import { indexesIn } from '../../rules/domino-set.ts';
import { DEAL, record } from '../../testing/random-play.ts';
import { networks } from '../learnt/networks.ts';
import { positionOf } from '../position.ts';
import { imaginedOpponents } from './imagined-opponents.ts';

const DEALS = 4000;

test('the opponents play alike within a deal, and over many deals half by each network’s chances', () => {
  const position = positionOf(
    viewFor(record(DEAL, 'bids E pass pass pass 30', 'declare sixes', 'trick 66 63 62 60', 'trick 65'), 'east'),
  );
  const opponentsIn = imaginedOpponents(0, seededRandom(1));
  const choiceIn = (deal) => {
    const { policy, whims } = opponentsIn(deal);
    return policy.choose(position, whims);
  };
  const played = Array.from({ length: DEALS }, (_, deal) => [choiceIn(deal + 1), choiceIn(deal + 1)]);
  expect(played.filter(([first, again]) => first !== again)).toEqual([]);
  expect(opponentsIn(DEALS).seat & 1).toBe(1);

  const { policy, ordinary } = networks();
  for (const player of [policy, ordinary]) player.weigh(position, position.legal);
  for (const domino of indexesIn(position.legal)) {
    const share = played.filter(([first]) => first === domino).length / DEALS;
    expect(Math.abs(share - (policy.chances[domino] + ordinary.chances[domino]) / 2)).toBeLessThan(0.025);
  }
});
