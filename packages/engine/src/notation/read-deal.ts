import { contractFor, highBid } from '../match/auction.ts';
import { withDeclaration } from '../match/declaring.ts';
import type { Call, Deal } from '../match/state.ts';
import { DOMINOES, type Domino, HAND_SIZE } from '../rules/dominoes.ts';
import { listOf, RuleError } from '../rules/rule-error.ts';
import { type Contract, firstLeader } from '../rules/scoring.ts';
import { bySeat, SEATS, type Seat, seatAfter } from '../rules/seats.ts';
import type { Rules } from '../rules/table-rules.ts';
import { type Play, trickWinner } from '../rules/tables.ts';
import { atLine, type RecordLine } from './lines.ts';
import type { WrittenHand } from './outline.ts';
import { missingForTricks, trickSize, tricksPlayed, writtenPlays } from './read-tricks.ts';
import { findSeat, invalidRecord, readDeclaration, readDomino, readSeat } from './words.ts';

function handsWritten(lines: readonly RecordLine[]): Record<Seat, Domino[]> {
  const hands = bySeat((): Domino[] => []);
  for (const line of lines.filter(({ words }) => words.length > 0)) {
    atLine(line, () => {
      let seat = readSeat(line.words[0]);
      for (const word of line.words) {
        const named = findSeat(word);
        if (named) seat = named;
        else hands[seat].push(readDomino(word));
      }
    });
  }
  return hands;
}

/** Who played each domino, which follows from who led and who took each trick. */
function playsUnder(rules: Rules, contract: Contract, tricks: readonly RecordLine[]): Play[] {
  const plays: Play[] = [];
  let leader = firstLeader(rules, contract);
  for (const [index, line] of tricks.entries()) {
    atLine(line, () => {
      const order = SEATS.map((_, places) => seatAfter(leader, places)).filter((seat) => seat !== contract.sittingOut);
      const trick = writtenPlays(tricks, index, trickSize(contract)).map(({ domino }, place) => ({
        seat: order[place]!,
        domino,
      }));
      for (const play of trick) {
        if (plays.some(({ domino }) => domino === play.domino)) throw invalidRecord(`${play.domino} is played twice`);
        plays.push(play);
      }
      leader = trickWinner(trick, contract.declaration!, rules);
    });
  }
  return plays;
}

/**
 * The deal as written. A hand that is left out is worked out from the tricks, or gets the dominoes that the other three
 * lack.
 */
export function dealOf(rules: Rules, hand: WrittenHand, calls: readonly Call[]): Deal {
  const hands = handsWritten(hand.deal);
  const unwritten = SEATS.filter((seat) => hands[seat].length === 0);
  if (unwritten.length === 0) return { type: 'deal', hands };
  const bid = highBid(calls);
  const [declare] = hand.declare;
  if (bid && declare) {
    const contract = withDeclaration(
      contractFor(bid),
      atLine(declare, () => readDeclaration(declare.words)),
    );
    for (const { seat, domino } of playsUnder(rules, contract, tricksPlayed(hand.tricks)))
      if (unwritten.includes(seat)) hands[seat].push(domino);
  } else if (hand.tricks.length > 0 && unwritten.length > 1) {
    throw invalidRecord(`with no deal, the tricks need ${missingForTricks(bid !== undefined)}`);
  }
  const unplaced = DOMINOES.filter((domino) => !SEATS.some((seat) => hands[seat].includes(domino))).reverse();
  const short = unwritten.filter((seat) => hands[seat].length < HAND_SIZE);
  if (short.length > 1) {
    const which = unplaced.length === DOMINOES.length ? '' : ` (${listOf(unplaced, 'and')})`;
    throw new RuleError(
      'invalid-deal',
      `${unplaced.length} dominoes are unplaced${which}: write the deal, or all seven tricks`,
    );
  }
  if (short[0]) hands[short[0]].push(...unplaced);
  return { type: 'deal', hands };
}
