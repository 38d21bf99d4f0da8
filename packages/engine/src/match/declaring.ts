import { variantAmount } from '../rules/bids.ts';
import { DECLARATIONS, type Declaration, DIFFERENCES, type Differences, isDeclaration } from '../rules/declarations.ts';
import { quote, RuleError } from '../rules/rule-error.ts';
import { type Contract, firstLeader } from '../rules/scoring.ts';
import { partnerOf, type Seat } from '../rules/seats.ts';
import { type DoublesRun, type Rules, ruleIn } from '../rules/table-rules.ts';
import { shakerIsForced } from './auction.ts';
import type { Hand, Move } from './state.ts';

const DOUBLES_RUN_WORDS: Record<DoublesRun, string> = { suit: 'as their own suit', high: 'high', low: 'low' };

function markContractObjection(name: string, rules: Rules, { special, amount }: Contract): string | undefined {
  if (special && ruleIn(rules, 'partnerCalls') === 'trump') {
    return `after a ${special} the partner names a trump or follow-me, not ${name}`;
  }
  const least = variantAmount(rules);
  return amount < least ? `${name} needs a bid of ${least} or more, and the bid is ${amount}` : undefined;
}

/** Why a declaration may not be named now, if there is a reason. */
function objectionTo(differences: Differences, rules: Rules, hand: Hand): string | undefined {
  const { ownSuit, ownSuitWins, doublesLow, nello, nearestSeven } = differences;
  if (ownSuitWins) return undefined;
  if (nearestSeven) {
    return rules.sevens ? markContractObjection('sevens', rules, hand.contract!) : 'this table does not play sevens';
  }
  const run = ownSuit ? 'suit' : doublesLow ? 'low' : 'high';
  if (!nello) {
    if (run === 'high' || rules.followMeDoubles.includes(run)) return undefined;
    return `this table does not play follow-me with doubles ${DOUBLES_RUN_WORDS[run]}`;
  }
  if (rules.nello === 'off') return 'this table does not play nello';
  if (!rules.nelloDoubles.includes(run)) return `this table does not play nello with doubles ${DOUBLES_RUN_WORDS[run]}`;
  if (rules.nello === 'forced-shaker' && !shakerIsForced(rules, hand.bids)) {
    return 'at this table only a shaker who was forced to bid may play nello';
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
  if (objection) throw new RuleError('declaration-not-allowed', objection);
  const contract = Object.freeze(withDeclaration(hand.contract!, declaration));
  const { shaker, dealt, held, bids, trick, tricks, points, outcome } = hand;
  return { shaker, dealt, held, bids, contract, trick, tricks, points, outcome, turn: firstLeader(rules, contract) };
}
