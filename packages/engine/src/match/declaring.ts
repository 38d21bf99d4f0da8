import { variantAmount } from '../rules/bids.ts';
import { DECLARATIONS, type Declaration, DIFFERENCES, type Differences, isDeclaration } from '../rules/declarations.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { type Contract, firstLeader } from '../rules/scoring.ts';
import { partnerOf, type Seat } from '../rules/seats.ts';
import { type DoublesRun, type Rules, ruleIn } from '../rules/table-rules.ts';
import { shakerIsForced } from './auction.ts';
import type { Hand, Move } from './state.ts';

const DOUBLES_RUN_WORDS: Record<DoublesRun, string> = { suit: 'as their own suit', high: 'high', low: 'low' };

/** Why a declaration may not be named. */
interface Objection {
  /** The house rule that stands in the way. */
  readonly rule: keyof Rules;
  readonly reason: string;
}

/** A refused declaration. It names its rule, so that the reader of a record can tell one objection from another. */
export class DeclarationError extends RuleError {
  readonly rule: keyof Rules;

  constructor({ rule, reason }: Objection, line?: number) {
    super('declaration-not-allowed', reason, line);
    this.rule = rule;
  }
}

function markContractObjection(name: string, rules: Rules, { special, amount }: Contract): Objection | undefined {
  if (special && ruleIn(rules, 'partnerCalls') === 'trump') {
    return { rule: 'partnerCalls', reason: `after a ${special} the partner names a trump or follow-me, not ${name}` };
  }
  const leastBid = variantAmount(rules);
  if (amount >= leastBid) return undefined;
  const reason = `${name} needs a bid of ${leastBid} or more, and the bid is ${amount}`;
  return { rule: 'variantMarks', reason };
}

function objectionTo(differences: Differences, rules: Rules, hand: Hand): Objection | undefined {
  const { ownSuit, ownSuitWins, doublesLow, nello, nearestSeven } = differences;
  if (ownSuitWins) return undefined;
  if (nearestSeven) {
    if (!rules.sevens) return { rule: 'sevens', reason: 'this table does not play sevens' };
    return markContractObjection('sevens', rules, hand.contract!);
  }
  const run = ownSuit ? 'suit' : doublesLow ? 'low' : 'high';
  const doubles = DOUBLES_RUN_WORDS[run];
  if (!nello) {
    if (run === 'high' || rules.followMeDoubles.includes(run)) return undefined;
    return { rule: 'followMeDoubles', reason: `this table does not play follow-me with doubles ${doubles}` };
  }
  if (rules.nello === 'off') return { rule: 'nello', reason: 'this table does not play nello' };
  if (!rules.nelloDoubles.includes(run)) {
    return { rule: 'nelloDoubles', reason: `this table does not play nello with doubles ${doubles}` };
  }
  if (rules.nello === 'forced-shaker' && !shakerIsForced(rules, hand.bids)) {
    return { rule: 'nello', reason: 'at this table only a shaker who was forced to bid may play nello' };
  }
  return markContractObjection('nello', rules, hand.contract!);
}

const EVERY_DECLARATION = DECLARATIONS.map((declaration) => ({ declaration, differences: DIFFERENCES[declaration] }));

export function legalDeclarations(rules: Rules, hand: Hand, seat: Seat): Move[] {
  const moves: Move[] = [];
  for (const { declaration, differences } of EVERY_DECLARATION) {
    if (!objectionTo(differences, rules, hand)) moves.push({ type: 'declare', seat, declaration });
  }
  return moves;
}

export function withDeclaration(contract: Contract, declaration: Declaration): Contract {
  const { bidder, amount, special, marks, declarer } = contract;
  const sittingOut = DIFFERENCES[declaration].nello ? partnerOf(bidder) : null;
  return { bidder, amount, special, marks, declarer, declaration, sittingOut };
}

export function declare(rules: Rules, hand: Hand, declaration: Declaration): Hand {
  if (!isDeclaration(declaration)) throw new RuleError('invalid-action', `${quote(declaration)} is not a trump`);
  const objection = objectionTo(DIFFERENCES[declaration], rules, hand);
  if (objection) throw new DeclarationError(objection);
  const contract = Object.freeze(withDeclaration(hand.contract!, declaration));
  const { shaker, dealt, held, bids, trick, tricks, points, outcome } = hand;
  return { shaker, dealt, held, bids, contract, trick, tricks, points, outcome, turn: firstLeader(rules, contract) };
}
