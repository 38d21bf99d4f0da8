import { apply } from '../match/apply.ts';
import { type Match, stateOf } from '../match/state.ts';
import type { Domino } from '../rules/dominoes.ts';
import { RuleError } from '../rules/rule-error.ts';
import type { Contract } from '../rules/scoring.ts';
import type { Seat } from '../rules/seats.ts';
import { atLine, type RecordLine } from './lines.ts';
import { findSeat, invalidRecord, readDomino } from './words.ts';

export const trickSize = (contract: Contract | null | undefined): number => (contract?.sittingOut ? 3 : 4);

// If it is nobody's turn, any seat will do, because `apply` then refuses the move as being in the wrong phase.
export const seatToMove = (match: Match): Seat => stateOf(match).hand?.turn ?? 'north';

/** The trick lines, without the empty ones that a form leaves at the end for tricks that were never played. */
export const tricksPlayed = (tricks: readonly RecordLine[]): readonly RecordLine[] =>
  tricks.slice(0, tricks.findLastIndex(({ words }) => words.length > 0) + 1);

/** The dominoes of one of the tricks played, each with its seat if that was written. Only the last may be short. */
export function writtenPlays(
  tricks: readonly RecordLine[],
  index: number,
  size: number,
): { seat?: Seat; domino: Domino }[] {
  const { words, ordinal } = tricks[index]!;
  const plays = words.flatMap((word, place) =>
    findSeat(word) && place < words.length - 1 && !findSeat(words[place + 1])
      ? []
      : [{ seat: findSeat(words[place - 1]), domino: readDomino(word) }],
  );
  if (ordinal !== undefined && ordinal !== index + 1)
    throw invalidRecord(`this is trick ${index + 1}, but it is numbered ${ordinal}`);
  const isShort = plays.length < size && index < tricks.length - 1;
  if (plays.length > size || isShort)
    throw invalidRecord(`a trick has ${size} dominoes, and this has ${plays.length || 'none'}`);
  return plays;
}

/** Words for the line that a record lacks, without which its tricks cannot be read. */
export const missingForTricks = (hasBid: boolean): string =>
  hasBid ? 'their trump, such as "trump sixes"' : 'the winning bid, such as "contract N 31"';

/** Says what to add, if there are tricks and nothing to tell who leads them or what wins them. */
function checkHasContract(match: Match): void {
  const { turn, contract } = stateOf(match).hand!;
  if (!turn || contract?.declaration) return;
  throw new RuleError('wrong-phase', `the tricks need ${missingForTricks(contract !== null)}`);
}

export function playTricks(declared: Match, written: readonly RecordLine[]): Match {
  const tricks = tricksPlayed(written);
  return tricks.reduce(
    (match, line, index) =>
      atLine(line, () => {
        checkHasContract(match);
        const contract = stateOf(match).hand?.contract;
        if (contract && !stateOf(match).hand?.turn) throw invalidRecord('this hand is already over');
        return writtenPlays(tricks, index, trickSize(contract)).reduce(
          (next, { seat = seatToMove(next), domino }) => apply(next, { type: 'play', seat, domino }),
          match,
        );
      }),
    declared,
  );
}
