import { apply } from '../../match/apply.ts';
import { type Call, createMatch, type MoveOf, stateOf } from '../../match/state.ts';
import { type View, viewFor } from '../../match/view.ts';
import { readCall } from '../../notation/read-calls.ts';
import { ALL_POINTS } from '../../rules/bids.ts';
import type { Declaration } from '../../rules/declarations.ts';
import { isDomino, setOf } from '../../rules/domino-set.ts';
import { DOMINOES, type Domino, HAND_SIZE, isDouble } from '../../rules/dominoes.ts';
import { targetOf } from '../../rules/goals.ts';
import { quote, RuleError } from '../../rules/rule-error.ts';
import { bySeat, SEATS, type Seat, seatAfter } from '../../rules/seats.ts';
import type { Rules } from '../../rules/table-rules.ts';
import { checkedEffort, type SearchOptions } from '../choose-move.ts';
import { declarationsOpen } from '../contracts.ts';
import { topBy } from '../search/appraisal.ts';
import { appraise } from '../search/appraise.ts';
import { appraiseTrumps } from '../search/appraise-declarations.ts';
import { contractChances, viewAfterWinning } from '../search/played-chances.ts';
import { reasonFor } from './explain.ts';
import { type Off, offsIn } from './offs.ts';
import { plainBidsIn } from './reasons/call-outcomes.ts';
import { joinSentences } from './reasons/names.ts';
import { otherBidsInWords } from './reasons/other-bids.ts';

export interface BidQuestion {
  readonly hand: readonly Domino[];
  /** The calls made before the asker's, in order, as a record writes them: `pass`, `31` or `plunge`. */
  readonly calls?: readonly string[];
  readonly rules?: Partial<Rules>;
}

export interface Advice {
  /** The asker sits south. */
  readonly move: Call;
  readonly reason: string;
  /**
   * The likeliest trumps, best first, each with its chance at the advised bid. If the advice is to pass, the chances
   * are for the lowest legal bid. The list is empty if no bid is possible.
   */
  readonly trumps: readonly { readonly declaration: Declaration; readonly chance: number }[];
  /**
   * The best trump's chance at each bid that allows it. All bids of marks have the same chance, so only the first and the
   * advised one are listed.
   */
  readonly chances: readonly { readonly amount: number; readonly chance: number }[];
  /** The hand's offs under the best trump. */
  readonly offs: readonly Off[];
}

const ASKER: Seat = 'south';
const MAX_TRUMPS = 3;

function checkQuestion({ hand, calls = [] }: BidQuestion): void {
  for (const [place, domino] of hand.entries()) {
    if (!isDomino(domino)) throw new RuleError('invalid-deal', `${quote(domino)} is not a domino`);
    if (hand.indexOf(domino) < place) throw new RuleError('invalid-deal', `${domino} is in the hand twice`);
  }
  if (hand.length !== HAND_SIZE)
    throw new RuleError('invalid-deal', `a hand has ${HAND_SIZE} dominoes, and this has ${hand.length || 'none'}`);
  if (calls.length >= SEATS.length)
    throw new RuleError('invalid-action', `at most 3 calls come before yours, not ${calls.length}`);
}

/**
 * The asker's view. The other hands are made up, and whoever has plunged or splashed is dealt the doubles that the bid
 * needs.
 */
function viewOf({ hand, calls: words = [], rules }: BidQuestion): View {
  const opener = seatAfter(ASKER, -words.length);
  const match = createMatch(rules, seatAfter(opener, -1));
  const calls: Call[] = [];
  for (const [place, word] of words.entries())
    calls.push(readCall(stateOf(match).rules, calls, seatAfter(opener, place), word.trim().toLowerCase()));
  const hasDoubles = (seat: Seat) => calls.some((call) => call.seat === seat && call.type === 'bid' && call.special);
  const others = topBy(
    SEATS.filter((seat) => seat !== ASKER),
    SEATS.length,
    (seat) => Number(hasDoubles(seat)),
  );
  const rest = topBy(
    DOMINOES.filter((domino) => !hand.includes(domino)),
    DOMINOES.length,
    (domino) => Number(isDouble(domino)),
  );
  const dealtTo = (seat: Seat) => rest.slice(HAND_SIZE * others.indexOf(seat)).slice(0, HAND_SIZE);
  const deal = { type: 'deal', hands: bySeat((seat) => (seat === ASKER ? hand : dealtTo(seat))) } as const;
  return viewFor([deal, ...calls].reduce(apply, match), ASKER);
}

/** The trumps that the bot would weigh after winning with this bid, and the chosen one's chance at each bid. */
function figuresAt(view: View, bid: MoveOf<'bid'>, effort: number): Pick<Advice, 'trumps' | 'chances'> {
  const appraisals = appraiseTrumps(view, bid, { effort, wantsChance: true }).slice(0, MAX_TRUMPS);
  const best = appraisals[0]!;
  // A rival that comes out ahead only in the deals that are printed is too close to call, and is shown as equal.
  const trumps = appraisals.map(({ move, chance }) => ({
    declaration: move.declaration,
    chance: Math.min(chance, best.chance),
  }));

  const { declaration } = best.move;
  const allows = ({ amount }: MoveOf<'bid'>) =>
    declarationsOpen(view.rules, view.bids, amount, false).includes(declaration);
  const ladder = plainBidsIn(view)
    .filter(allows)
    .filter(({ amount }, place) => amount <= ALL_POINTS || place === 0 || amount === bid.amount);
  const chanceOf = contractChances(viewAfterWinning(view, bid), effort);
  const alone = ladder.map((each) => chanceOf(each, declaration));
  // Sampling must not make a higher bid look likelier than a lower one, or change the figure of the bid itself.
  const chances = ladder.map(({ amount }, place) => {
    const chance = Math.max(...alone.slice(place));
    if (targetOf(amount) === targetOf(bid.amount)) return { amount, chance: best.chance };
    return { amount, chance: amount < bid.amount ? chance : Math.min(chance, best.chance) };
  });
  return { trumps, chances };
}

/** What to bid with a hand, at a level score. Throws a `RuleError` for a hand or calls that cannot be. */
export function adviseBid(question: BidQuestion, { random, effort }: SearchOptions): Advice {
  checkQuestion(question);
  const view = viewOf(question);
  const hand = setOf(question.hand);
  const work = checkedEffort(effort);
  const move = appraise(view, { random, effort: work })[0]!.move as Call;
  const bids = plainBidsIn(view);
  const bid = move.type === 'bid' && !move.special ? move : bids[0];
  const { reason } = reasonFor(view, move, { effort: work });
  if (!bid) return { move, reason, trumps: [], chances: [], offs: [] };

  const { trumps, chances } = figuresAt(view, bid, work);
  const { declaration } = trumps[0]!;
  return {
    move,
    reason: joinSentences([reason, otherBidsInWords(view, { call: move, plan: declaration }, work)]),
    trumps,
    chances,
    offs: offsIn(hand, declaration, view.rules),
  };
}
