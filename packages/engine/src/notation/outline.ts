import { HAND_SIZE } from '../rules/dominoes.ts';
import { atLine, type RecordLine } from './lines.ts';
import { invalidRecord } from './words.ts';

/** The lines of one hand, grouped by kind. */
export interface WrittenHand {
  readonly first: RecordLine;
  readonly deal: RecordLine[];
  readonly calls: RecordLine[];
  readonly declare: RecordLine[];
  readonly tricks: RecordLine[];
}

const PART_FOR = {
  hand: null,
  deal: 'deal',
  holds: 'deal',
  bids: 'calls',
  contract: 'calls',
  declare: 'declare',
  trick: 'tricks',
} as const;

const isAfter = (lines: readonly RecordLine[], others: readonly RecordLine[]): boolean =>
  lines.length > 0 && others.length > 0 && lines.at(-1)!.number > others[0]!.number;

/** People write the bid before the tricks or after them, so a hand that has only tricks is not finished yet. */
function beginsAnother({ deal, calls, tricks }: WrittenHand, { kind, ordinal }: RecordLine): boolean {
  const isBidAndPlayed = calls.length > 0 && tricks.length > 0;
  const isBidWrittenLast = isAfter(calls, tricks);
  switch (kind) {
    case 'deal':
      return deal.length > 0 || isBidAndPlayed;
    case 'holds':
      return isAfter(calls, deal) || isBidAndPlayed || isAfter(tricks, deal);
    case 'bids':
    case 'contract':
      return isBidAndPlayed && !isBidWrittenLast;
    case 'trick':
      return isBidWrittenLast && (ordinal === 1 || tricks.length === HAND_SIZE);
    default:
      return kind === 'hand';
  }
}

/** Sorts a record's lines into those that set up the match, such as its rules, and those of each hand. */
export function outlineOf(lines: readonly RecordLine[]): { table: RecordLine[]; hands: WrittenHand[] } {
  const table: RecordLine[] = [];
  const hands: WrittenHand[] = [];
  for (const line of lines) {
    const latest = hands.at(-1);
    if (line.kind in PART_FOR) {
      if (!latest || beginsAnother(latest, line))
        hands.push({ first: line, deal: [], calls: [], declare: [], tricks: [] });
      const part = PART_FOR[line.kind as keyof typeof PART_FOR];
      if (part) hands.at(-1)![part].push(line);
    } else if (hands.length > 1 || latest?.tricks.length || (latest && line.kind === 'version')) {
      atLine(line, () => {
        throw invalidRecord(`the ${line.kind} line must come before the first deal`);
      });
    } else table.push(line);
  }
  return { table, hands };
}
