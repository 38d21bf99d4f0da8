import { DUPLICATE } from './duplicate.ts';
import type { Format } from './format.ts';
import { LEAGUE } from './league/league.ts';
import { MIXER } from './mixer/mixer.ts';
import type { Movement } from './movement.ts';
import { STAGES } from './stages.ts';

const MOVEMENTS: { readonly [Kind in Format['kind']]: Movement<Format & { kind: Kind }> } = {
  stages: STAGES,
  duplicate: DUPLICATE,
  league: LEAGUE,
  mixer: MIXER,
};

export const movementOf = ({ kind }: Format): Movement => MOVEMENTS[kind];
