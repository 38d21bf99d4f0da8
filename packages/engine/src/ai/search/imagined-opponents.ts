import { leftOf } from '../../rules/seats.ts';
import { networks } from '../learnt/networks.ts';
import type { LoosePair } from '../learnt/policy.ts';
import { drawNoise, type PlayStyle } from '../play-style.ts';
import type { Position } from '../position.ts';
import { ordinaryPlayerOf } from './ordinary-player.ts';

/**
 * The mover's opponents in each imagined deal, by its number: strong in one deal, and ordinary in the next.
 * Against any one kind, the search would find plays that work only on that kind's quirks.
 */
export function imaginedOpponents({ turn, terms }: Position, random: () => number): (deal: number) => LoosePair {
  const strong: PlayStyle = networks().policy;
  const ordinary = ordinaryPlayerOf(terms);
  const pair = { seat: leftOf(turn), player: strong, noise: drawNoise(random) };
  let latest = 0;
  return (deal) => {
    if (deal !== latest) {
      latest = deal;
      pair.player = pair.player === strong ? ordinary : strong;
      drawNoise(random, pair.noise);
    }
    return pair;
  };
}
