// The table of formats, and the questions that other code asks of it. `Movement` explains each answer.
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

export const partnersChange = (format: Format): boolean => movementOf(format).entrants === 'players';

export const singlesPlayWithBots = (format: Format): boolean => movementOf(format).entrants === 'teams-or-alone';

export const hasSchedule = (format: Format): boolean => movementOf(format).order === 'any';

export const isScoredInDeals = (format: Format): boolean => movementOf(format).scoring === 'deals';

export const sharesDeals = (format: Format): boolean => movementOf(format).dealing === 'shared';
