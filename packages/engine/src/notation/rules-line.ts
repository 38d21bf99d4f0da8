import { quote, RuleError } from '../rules/rule-error.ts';
import { CLASSIC, PRESETS, type Rules } from '../rules/table-rules.ts';

const WORD_FOR: Readonly<Record<keyof Rules, string>> = {
  marksToWin: 'marks',
  allPass: 'all-pass',
  scoring: 'scoring',
  markBids: 'mark-bids',
  handEnds: 'hand-ends',
  nello: 'nello',
  nelloDoubles: 'nello-doubles',
  followMeDoubles: 'follow-me-doubles',
  plunge: 'plunge',
  splash: 'splash',
  sevens: 'sevens',
  sevensTies: 'sevens-ties',
  plungeMarks: 'plunge-marks',
  splashMarks: 'splash-marks',
  variantMarks: 'variant-marks',
  forcedBid: 'forced-bid',
  partnerCalls: 'partner-calls',
  nelloDoubleOrder: 'nello-double-order',
  plungeLead: 'plunge-lead',
  markSteps: 'mark-steps',
};

const NAMES = Object.keys(WORD_FOR) as (keyof Rules)[];
const ALWAYS_WRITTEN: readonly (keyof Rules)[] = ['marksToWin', 'allPass'];

function formatValue(value: Rules[keyof Rules]): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return typeof value === 'object' ? value.join('+') || 'none' : String(value);
}

/**
 * The exceptions to the rule that a record uses Classic's value for anything that it does not name. Stored records of
 * sevens that name no tie rule were played with ties to the bidders, so that must always remain the default for a
 * record.
 */
export function unwrittenRules({ sevens }: Partial<Rules>): Partial<Rules> {
  return sevens ? { sevensTies: 'bidders' } : {};
}

export function formatRules(rules: Rules): string[] {
  const unwritten = { ...CLASSIC, ...unwrittenRules(rules) };
  function isWritten(name: keyof Rules): boolean {
    if (name === 'sevensTies' && !rules.sevens) return false;
    return ALWAYS_WRITTEN.includes(name) || formatValue(rules[name]) !== formatValue(unwritten[name]);
  }
  return NAMES.filter(isWritten).map((name) => `${WORD_FOR[name]}=${formatValue(rules[name])}`);
}

function parseValue(name: keyof Rules, text: string): unknown {
  switch (typeof CLASSIC[name]) {
    case 'boolean':
      if (text === 'on' || text === 'off') return text === 'on';
      throw new RuleError('invalid-rules', `${WORD_FOR[name]} must be on or off, not ${quote(text)}`);
    case 'number':
      return /^\d+$/.test(text) ? Number(text) : text;
    case 'object':
      return text === 'none' ? [] : text.split('+');
    default:
      return text;
  }
}

/** Reads `name=value` words, after a preset's name if there is one. It leaves judging the values to `createMatch`. */
export function parseRules(words: readonly string[]): Partial<Rules> {
  const [, preset] = Object.entries(PRESETS).find(([name]) => name === words[0]) ?? [];
  if (preset) return { ...parseSettings(formatRules(preset)), ...parseSettings(words.slice(1)) };
  return parseSettings(words);
}

function parseSettings(words: readonly string[]): Partial<Rules> {
  const rules: Record<string, unknown> = {};
  for (const word of words) {
    const [key, value, ...extra] = word.split('=');
    if (!value || extra.length > 0) {
      throw new RuleError('invalid-record', `a rule is written like marks=7, not ${quote(word)}`);
    }
    const name = NAMES.find((candidate) => WORD_FOR[candidate] === key);
    if (!name) throw new RuleError('invalid-rules', `there is no rule called ${quote(key)}`);
    if (name in rules) throw new RuleError('invalid-rules', `${key} is given twice`);
    rules[name] = parseValue(name, value);
  }
  return rules;
}
