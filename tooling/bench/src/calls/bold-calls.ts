// Measures whether the bot's boldest calls pay: raising partner, sacrificing, splashing and plunging. Each is played
// out in the true deal, and not in imagined ones.
import { highBid, type Move, PRESETS, seatAfter, seededRandom, type View, viewFor } from '@42/engine';
import { chooseMove } from '@42/engine/ai';
import { appraise } from '@42/engine/internal/ai';
import { meanWithMargin, shareOf } from './figures.ts';
import { anyHand, situationFor, withDoubles } from './situations.ts';
import { gainOver } from './true-deals.ts';

const random = seededRandom(11);

const isSpecial = (move: Move): boolean => move.type === 'bid' && move.special !== undefined;
const callIn = (view: View) => chooseMove(view, { level: 'challenging', random });

/** A sacrifice is a bid over the opponents' that the networks think likelier to be set than made. */
export function reportOverbids(size: number): void {
  console.log('  Marks that a bid over another gains, beside a pass');
  const gains = { 'raises of partner': [] as number[], sacrifices: [] as number[] };
  const chances = { 'raises of partner': 0, sacrifices: 0 };
  for (let hand = 0; hand < size; ) {
    const match = situationFor(PRESETS.tournament, anyHand, random);
    const view = viewFor(match, 'open');
    const standing = highBid(view.bids);
    if (!standing) continue;
    hand++;
    const [chosen] = appraise(view, { random, effort: 1 });
    if (!chosen) continue;
    const { move, chance } = chosen;
    const kind = standing.seat === seatAfter(move.seat, 2) ? 'raises of partner' : 'sacrifices';
    chances[kind]++;
    if (move.type === 'pass' || (kind === 'sacrifices' && chance >= 0.5)) continue;
    gains[kind].push(gainOver(match, move, { type: 'pass', seat: move.seat }, random));
  }
  for (const kind of ['raises of partner', 'sacrifices'] as const)
    console.log(
      `    ${kind}, in ${shareOf(gains[kind].length, chances[kind])} chances: ${meanWithMargin(gains[kind])}`,
    );
}

export function reportSpecialBids(size: number): void {
  console.log("  Marks that a splash or a plunge gains with five doubles or more, beside the bot's best other call");
  const made: number[] = [];
  const declined: number[] = [];
  while (made.length + declined.length < size) {
    const match = situationFor(PRESETS.family, withDoubles(5), random);
    const view = viewFor(match, 'open');
    const lowest = view.legal.find(isSpecial);
    if (!lowest) continue;
    const call = callIn(view);
    if (isSpecial(call)) {
      const plain = callIn({ ...view, legal: view.legal.filter((move) => !isSpecial(move)) });
      made.push(gainOver(match, call, plain, random));
    } else declined.push(gainOver(match, lowest, call, random));
  }
  console.log(`    where the bot makes it, in ${shareOf(made.length, size)} hands: ${meanWithMargin(made)}`);
  console.log(`    where it does not: ${meanWithMargin(declined)}`);
}
