import {
  ALL_POINTS,
  amountsOver,
  LOWEST_BID,
  marksFor,
  marksOver,
  SPECIAL_BIDS,
  type SpecialBid,
  specialAmount,
} from '../rules/bids.ts';
import { DOUBLES, sizeOf } from '../rules/domino-set.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import type { Contract } from '../rules/scoring.ts';
import { partnerOf, SEATS, type Seat, seatAfter, seatIndex } from '../rules/seats.ts';
import { type Rules, ruleIn } from '../rules/table-rules.ts';
import type { Call, Hand, MoveOf } from './state.ts';

const SPECIALS = Object.keys(SPECIAL_BIDS) as SpecialBid[];

/** The bid that stands after these calls, if anyone has bid. */
export const highBid = (bids: readonly Call[]): MoveOf<'bid'> | undefined =>
  bids.findLast((call) => call.type === 'bid');

export const isAuctionKnown = (bids: readonly Call[]): boolean => !bids.some(({ assumed }) => assumed);

export const standingAmount = (bids: readonly Call[]): number => highBid(bids)?.amount ?? 0;

/** Whether the shaker has to bid, or had to, because the other three passed. */
export const shakerIsForced = (rules: Rules, bids: readonly Call[]): boolean =>
  rules.allPass === 'forced' && bids.length >= 3 && !highBid(bids.slice(0, 3));

/** The plain bids open to the seat that calls after `bids`, lowest first. */
function amountsOpen(rules: Rules, bids: readonly Call[]): number[] {
  const toBeat = shakerIsForced(rules, bids) ? ruleIn(rules, 'forcedBid') - 1 : standingAmount(bids);
  return amountsOver(rules, toBeat);
}

const doublesHeld = (hand: Hand, seat: Seat) => sizeOf(hand.dealt[seatIndex(seat)]! & DOUBLES);

export function legalCalls(rules: Rules, hand: Hand, seat: Seat): Call[] {
  const standing = standingAmount(hand.bids);
  const calls: Call[] = shakerIsForced(rules, hand.bids) ? [] : [{ type: 'pass', seat }];
  for (const amount of amountsOpen(rules, hand.bids)) calls.push({ type: 'bid', seat, amount });
  for (const special of SPECIALS) {
    if (!rules[special] || doublesHeld(hand, seat) < SPECIAL_BIDS[special].doubles) continue;
    const amount = specialAmount(rules, special, standing);
    if (amount > standing) calls.push({ type: 'bid', seat, amount, special });
  }
  return calls;
}

const notAllowed = (reason: string) => new RuleError('bid-not-allowed', reason);

/** Refuses any bid once the highest that the table allows has been made. */
function checkCanBeBeaten(rules: Rules, standing: number): void {
  if (marksOver(rules, standing, 2) <= standing) throw notAllowed(`at this table no bid beats ${standing}`);
}

function checkSpecialBid(rules: Rules, hand: Hand, { seat, amount }: MoveOf<'bid'>, special: SpecialBid): void {
  if (!SPECIALS.includes(special)) throw new RuleError('invalid-action', `${quote(special)} is not plunge or splash`);
  if (!rules[special]) throw notAllowed(`this table does not play ${special}`);
  const { doubles } = SPECIAL_BIDS[special];
  const held = doublesHeld(hand, seat);
  if (held < doubles) {
    throw new RuleError('too-few-doubles', `a ${special} needs ${doubles} doubles, and ${seat} holds ${held}`);
  }
  const standing = standingAmount(hand.bids);
  checkCanBeBeaten(rules, standing);
  const stake = specialAmount(rules, special, standing);
  if (amount !== stake) throw notAllowed(`a ${special} now is a bid of ${stake}, not ${amount}`);
}

function checkPlainBid(rules: Rules, bids: readonly Call[], amount: number): void {
  const open = amountsOpen(rules, bids);
  if (open.includes(amount)) return;
  const standing = standingAmount(bids);
  if (standing > 0 && amount <= standing) {
    throw new RuleError('bid-too-low', `${amount} does not beat the standing bid of ${standing}`);
  }
  if (amount < LOWEST_BID && !shakerIsForced(rules, bids)) {
    throw new RuleError('bid-too-low', `the lowest bid is ${LOWEST_BID}, not ${amount}`);
  }
  if (amount < ALL_POINTS) throw new RuleError('bid-too-low', `a forced bid is at least ${open[0]}, not ${amount}`);
  if (!rules.markBids) throw notAllowed(`this table has no mark bids, so the highest bid is 42, not ${amount}`);
  checkCanBeBeaten(rules, standing);
  throw notAllowed(`the only bid above 42 now is ${marksOver(rules, standing, 2)}, not ${amount}`);
}

/** Checks a call and returns a copy to store, so that the match shares no object with the caller. */
function checkedCall(rules: Rules, hand: Hand, call: Call): Call {
  const { seat } = call;
  if (call.type === 'pass') {
    if (shakerIsForced(rules, hand.bids)) throw new RuleError('must-bid', `everyone else passed, so ${seat} must bid`);
    return { type: 'pass', seat };
  }
  const { amount, special } = call;
  if (!Number.isInteger(amount)) throw new RuleError('invalid-action', `a bid is a whole number, not ${quote(amount)}`);
  if (special) checkSpecialBid(rules, hand, call, special);
  else checkPlainBid(rules, hand.bids, amount);
  return special ? { type: 'bid', seat, amount, special } : { type: 'bid', seat, amount };
}

export const contractFor = ({ seat, amount, special }: MoveOf<'bid'>): Contract => ({
  bidder: seat,
  amount,
  special: special ?? null,
  marks: marksFor(amount),
  declarer: special ? partnerOf(seat) : seat,
  declaration: null,
  sittingOut: null,
});

export function makeCall(rules: Rules, hand: Hand, call: Call): Hand {
  const checked = checkedCall(rules, hand, call);
  const bids = [...hand.bids, Object.freeze(call.assumed ? { ...checked, assumed: true as const } : checked)];
  const isOver = bids.length === SEATS.length;
  const winning = isOver && highBid(bids);
  const contract = winning ? Object.freeze(contractFor(winning)) : null;
  const turn = isOver ? (contract?.declarer ?? null) : seatAfter(call.seat);
  const { shaker, dealt, held, trick, tricks, points, outcome } = hand;
  return { shaker, dealt, held, bids, contract, trick, tricks, points, outcome, turn };
}
