import { DeclarationError } from '../match/declaring.ts';
import type { Match } from '../match/state.ts';
import { RuleError } from '../rules/rule-error.ts';
import { LINE_END, type RecordLine } from './lines.ts';

/** The rules that people play by without thinking to write them down. */
const OFTEN_UNWRITTEN_RULES = [
  'all-pass=reshake',
  'mark-bids=on',
  'nello=open',
  'sevens-ties=first-played',
  'sevens-ties=bidders',
  'sevens=on sevens-ties=first-played',
  'plunge=on',
  'splash=on',
  'nello-doubles=suit+high+low',
  'follow-me-doubles=low+suit',
  'partner-calls=any',
  'plunge-lead=bidder',
  'plunge-lead=partner',
  'mark-steps=double',
  'mark-steps=one',
  'variant-marks=1',
  'forced-bid=30',
  'hand-ends=when-decided',
  'hand-ends=when-set',
  'hand-ends=after-seven',
];

function attempt(read: () => Match): Match | RuleError {
  try {
    return read();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
}

/**
 * Whether adding a rule got past a refusal. An objection from another rule counts too, so that the rule that
 * allows a variant is suggested even if the bid is then too low for that variant.
 */
function isCuredBy(after: Match | RuleError, before: RuleError): boolean {
  if (!(after instanceof RuleError) || after.line! > before.line!) return true;
  if (!(after instanceof DeclarationError) || after.line !== before.line) return false;
  if (!(before instanceof DeclarationError)) return true;
  return after.rule !== before.rule;
}

/**
 * Reads a record. If the record is refused and one more house rule would get past that refusal, the error names the
 * rule.
 */
export function withRemedy(
  text: string,
  table: readonly RecordLine[],
  read: (table: readonly RecordLine[]) => Match,
): Match {
  const refusal = attempt(() => read(table));
  if (!(refusal instanceof RuleError)) return refusal;
  const place = table.findLast(({ kind }) => kind === 'rules' || kind === 'version')?.number ?? 0;
  const isRemedy = (rule: string) =>
    isCuredBy(
      attempt(() => read([...table, { number: place, kind: 'rules', words: rule.split(' ') }])),
      refusal,
    );
  const rule = refusal.code !== 'invalid-rules' && OFTEN_UNWRITTEN_RULES.find(isRemedy);
  if (!rule) throw refusal;
  const line = `rules ${rule}`;
  const record = text.split(LINE_END).toSpliced(place, 0, line).join('\n');
  const { reason } = refusal;
  const where = place > 0 ? `after line ${place}` : 'at the top';
  throw new RuleError(refusal.code, `${reason}. To allow it, add the line "${line}" ${where}`, refusal.line, {
    line,
    record,
  });
}
