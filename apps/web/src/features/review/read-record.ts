import { historyOf, type Match, parseMatch, RuleError } from '@42/engine';
import { clip } from '@42/protocol';
import type { LinkedStudy } from '../../play/records/share-link.ts';

export interface RecordReading {
  readonly match?: Match;
  readonly problem?: string;
  /** The problem without its line's number, if the rules refused the record. */
  readonly reason?: string;
  /** The number of the line that was refused. */
  readonly line?: number;
  readonly remedy?: RuleError['remedy'];
}

export function readRecord(record: string): RecordReading {
  try {
    const match = parseMatch(record);
    return historyOf(match).length > 0 ? { match } : { problem: 'This record has no deal in it.' };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const { message, reason, line, remedy } = error;
    return { problem: message, reason, line, remedy };
  }
}

const LONGEST_QUOTE = 120;

/** A record that came in a link is not shown in the text area, so the message quotes the line that was refused. */
function problemInLink(record: string, { problem, line }: RecordReading): string {
  const text = line && record.split('\n')[line - 1]?.trim();
  const quoted = text ? `. That line is "${clip(text, LONGEST_QUOTE)}".` : '';
  return `The record in this link cannot be read: ${problem}${quoted}`;
}

export function readLink({ record, cutShort }: LinkedStudy): RecordReading {
  const reading = cutShort === 'surely' ? {} : readRecord(record);
  if (reading.match) return reading;
  return {
    problem:
      cutShort === 'no'
        ? problemInLink(record, reading)
        : 'This link is incomplete. A chat app may have cut it short: ask for it again, or for the text record.',
  };
}
