import { apply, legalMoves, type Move, randomDeal, seededRandom, type View, viewFor } from '@42/engine';
import { chooseMove, type Level } from '@42/engine/ai';
import { isSameMove } from '@42/engine/internal';
import { choiceIn, dealtFor, lineOf } from '../../../apps/web/src/play/puzzles/bank-line.ts';
import { themeOf } from '../../../apps/web/src/play/puzzles/themes.ts';
import { confirmedLead, likelyOrder } from './clear-best.ts';

/**
 * The most puzzles kept for one theme and level. Bids and passes get half each, so that neither is the usual answer.
 */
const QUOTA = 70;
/** A call that leads by less than this is hard to find, so its puzzle is a level harder. */
const PLAIN_LEAD = 0.42;
/** Every nth deal is played at a table that allows nello. */
const NELLO_EVERY = 2;
const BATCH = 250;

type Random = () => number;

const moveOf = (view: View, level: Level, random: Random) => chooseMove(view, { level, effort: 0, random });

/**
 * A puzzle's level is 1, plus 1 for each weaker bot that misses the answer. In the auction `medium` judges hands as the
 * best bot does, so a small lead takes the place of its miss.
 */
function levelOf(view: View, best: Move, lead: number, random: Random): number {
  const misses = (level: Level) => !isSameMove(moveOf(view, level, random), best);
  return 1 + Number(misses('easy')) + Number(view.phase === 'playing' ? misses('medium') : lead < PLAIN_LEAD);
}

/**
 * Plays hands with bots that do not search, and keeps at most one puzzle from each hand while its theme and level have
 * room. It yields the bank so far after every batch of deals, and after the last.
 */
export function* mine(seed: number, deals: number) {
  const random = seededRandom(seed);
  const lines: string[] = [];
  const counts = new Map<string, number>();

  function slotFor(view: View, best: Move, lead: number) {
    const theme = themeOf(view, best);
    const level = levelOf(view, best, lead, random);
    const name = `${theme} ${level} ${best.type}`;
    const count = counts.get(name) ?? 0;
    const isTypical = theme !== 'lead' || view.trick.length === 0;
    const hasRoom = isTypical && count < (theme === 'bid' ? QUOTA / 2 : QUOTA);
    return hasRoom ? { theme, level, best, take: () => counts.set(name, count + 1) } : undefined;
  }

  /** The puzzle in this position, if it has one. The cheap checks run first, so that most positions need no search. */
  function puzzleAt(view: View, quickMove: Move) {
    const mayFit = (move: Move) => [0, Infinity].some((lead) => slotFor(view, move, lead));
    if (!view.legal.some((move) => isSameMove(move, quickMove)) || !mayFit(quickMove)) return undefined;
    const [best, ...rivals] = likelyOrder(view, random) ?? [];
    const lead = best && mayFit(best) && confirmedLead(view, best, rivals);
    return best && lead ? slotFor(view, best, lead) : undefined;
  }

  for (let dealt = 0; dealt < deals; dealt++) {
    const deal = randomDeal(random);
    const isNello = dealt % NELLO_EVERY === 0;
    const places: number[] = [];
    for (let match = dealtFor(isNello, deal); ; ) {
      const { turn, outcome, contract } = viewFor(match, 'public');
      if (!turn || outcome || (isNello && contract?.declaration && !contract.sittingOut)) break;
      const view = viewFor(match, turn);
      const move = moveOf(view, 'challenging', random);
      const placeOf = (wanted: Move) => legalMoves(match).findIndex((legal) => isSameMove(legal, wanted));
      const isChoice = view.legal.length > 1 && (view.phase !== 'bidding' || view.legal[0]?.type === 'pass');
      const puzzle = isChoice && isNello === !!contract?.sittingOut && puzzleAt(choiceIn(view), move);
      if (puzzle) {
        puzzle.take();
        lines.push(lineOf(puzzle.theme, puzzle.level, deal, [...places, placeOf(puzzle.best)]));
        break;
      }
      places.push(placeOf(move));
      match = apply(match, move);
    }
    if ((dealt + 1) % BATCH === 0 || dealt + 1 === deals) yield { deals: dealt + 1, puzzles: lines };
  }
}
