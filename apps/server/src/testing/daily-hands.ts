import { apply, createMatch, formatMatch, layDownOrder, viewFor } from '@42/engine';
import { DAILY_LEVEL, DAILY_RULES, DAILY_SEAT, dayOf, REVIEW_SEED } from '@42/protocol';
import think, { dealOfDay } from '../core/bots/worker.ts';

const botsMove = (view) => think({ view, level: DAILY_LEVEL, seed: REVIEW_SEED });

/**
 * A date's deal, played out as a page plays it, as an entry of the study log. `player` and `others` choose the moves.
 * Whoever can lay down does so, and the table then plays the first legal domino for each bot.
 */
export function dailyEntry(date, { player = ({ legal }) => legal[0], others = botsMove } = {}) {
  const { shaker, deal } = dealOfDay(dayOf(date));
  let match = apply(createMatch(DAILY_RULES, shaker), deal);
  let leads = null;
  for (let { turn } = viewFor(match, 'public'); turn; { turn } = viewFor(match, 'public')) {
    const view = viewFor(match, turn);
    if (turn === DAILY_SEAT) leads ??= layDownOrder(view);
    const laidDown = leads && (turn === DAILY_SEAT ? { ...view.legal[0], domino: leads.shift() } : view.legal[0]);
    match = apply(match, laidDown ?? (turn === DAILY_SEAT ? player : others)(view));
  }
  const won = viewFor(match, 'public').winner === 'north-south';
  return { kind: 'daily', at: Date.parse(date), date, won, record: formatMatch(match) };
}
