import { listOf, quote, RuleError } from './rule-error.ts';

export type DoublesRun = 'suit' | 'high' | 'low';

export interface Rules {
  /** From 1 to 7. It has no meaning when scoring by points. */
  readonly marksToWin: number;
  readonly scoring: 'marks' | 'points';
  readonly allPass: 'forced' | 'reshake';
  /** Whether 84 and more may be bid. */
  readonly markBids: boolean;
  readonly handEnds: 'after-seven' | 'when-set' | 'when-decided';
  readonly nello: 'off' | 'open' | 'forced-shaker';
  /** The ways that a nello bidder may have the doubles run. */
  readonly nelloDoubles: readonly DoublesRun[];
  /** The ways that doubles may run in follow-me, besides high. */
  readonly followMeDoubles: readonly Exclude<DoublesRun, 'high'>[];
  readonly plunge: boolean;
  readonly splash: boolean;
  readonly sevens: boolean;
  /** Who takes a tie in sevens: the domino played first, or the bidders' side if it has one of the tied dominoes. */
  readonly sevensTies?: 'bidders' | 'first-played';
  /** The least stake of a plunge. */
  readonly plungeMarks?: 4 | 3 | 2;
  /** The least stake of a splash. */
  readonly splashMarks?: 2 | 3;
  /** The least stake that may be played as nello or sevens. */
  readonly variantMarks?: 1 | 2;
  /** The least that a forced shaker bids. */
  readonly forcedBid?: 30 | 31;
  /** With `any`, the partner of a plunge or splash may also name the table's nello or sevens. */
  readonly partnerCalls?: 'trump' | 'any';
  /** How doubles rank in nello when they are their own suit. */
  readonly nelloDoubleOrder?: 'sixes-high' | 'blanks-high';
  /** Who leads the first trick of a plunge or splash. The partner names trump either way. */
  readonly plungeLead?: 'partner' | 'bidder';
  /** Whether bids over 84 go up one mark at a time, or the only one is 168. */
  readonly markSteps?: 'one' | 'double';
}

type WholeRules = Required<Rules>;

const SWITCH = [false, true] as const;

type Choice<Value> = Value extends readonly (infer Item)[] ? Item : Value;

type RuleChoices = { readonly [Name in keyof WholeRules]: readonly Choice<WholeRules[Name]>[] };

/** The values that each rule can take. A rule that is a list takes any of them together. */
export const RULE_CHOICES: RuleChoices = {
  marksToWin: [1, 2, 3, 4, 5, 6, 7],
  scoring: ['marks', 'points'],
  allPass: ['forced', 'reshake'],
  markBids: SWITCH,
  handEnds: ['after-seven', 'when-set', 'when-decided'],
  nello: ['off', 'open', 'forced-shaker'],
  nelloDoubles: ['suit', 'high', 'low'],
  followMeDoubles: ['low', 'suit'],
  plunge: SWITCH,
  splash: SWITCH,
  sevens: SWITCH,
  sevensTies: ['bidders', 'first-played'],
  plungeMarks: [2, 3, 4],
  splashMarks: [2, 3],
  variantMarks: [1, 2],
  forcedBid: [30, 31],
  partnerCalls: ['trump', 'any'],
  nelloDoubleOrder: ['sixes-high', 'blanks-high'],
  plungeLead: ['partner', 'bidder'],
  markSteps: ['one', 'double'],
};

for (const frozen of [RULE_CHOICES, ...Object.values(RULE_CHOICES)]) Object.freeze(frozen);

export const CLASSIC: WholeRules = Object.freeze({
  marksToWin: 7,
  scoring: 'marks',
  allPass: 'forced',
  markBids: false,
  handEnds: 'after-seven',
  nello: 'off',
  nelloDoubles: Object.freeze(['suit', 'high', 'low'] as const),
  followMeDoubles: Object.freeze([]),
  plunge: false,
  splash: false,
  sevens: false,
  sevensTies: 'first-played',
  plungeMarks: 4,
  splashMarks: 2,
  variantMarks: 1,
  forcedBid: 30,
  partnerCalls: 'trump',
  nelloDoubleOrder: 'sixes-high',
  plungeLead: 'partner',
  markSteps: 'one',
});

/**
 * A rule's value, or Classic's if it is missing. A match has every rule, but a view that a program built may lack the
 * optional ones.
 */
export const ruleIn = <Name extends keyof Rules>(rules: Partial<Rules>, name: Name): WholeRules[Name] =>
  (rules as Partial<WholeRules>)[name] ?? CLASSIC[name];

export const PRESETS: Readonly<Record<'classic' | 'tournament' | 'family', Rules>> = Object.freeze({
  classic: CLASSIC,
  tournament: Object.freeze({ ...CLASSIC, allPass: 'reshake', markBids: true, handEnds: 'when-decided' }),
  family: Object.freeze({
    ...CLASSIC,
    markBids: true,
    handEnds: 'when-decided',
    nello: 'open',
    plunge: true,
    splash: true,
    sevens: true,
  }),
});

const invalid = (reason: string) => new RuleError('invalid-rules', reason);

function checkedValue(name: string, value: unknown): unknown {
  if (!Object.hasOwn(RULE_CHOICES, name)) throw invalid(`there is no rule called ${quote(name)}`);
  const choices: readonly unknown[] = RULE_CHOICES[name as keyof Rules];
  const isList = Array.isArray(CLASSIC[name as keyof Rules]);
  if (isList !== Array.isArray(value)) throw invalid(`${name} must ${isList ? 'be' : 'not be'} a list`);
  for (const item of [value].flat()) {
    if (choices.includes(item)) continue;
    throw invalid(`${name} must be ${listOf(choices.map(String), 'or')}, not ${quote(item)}`);
  }
  return Array.isArray(value) ? Object.freeze(choices.filter((choice) => value.includes(choice))) : value;
}

const VARIANTS = ['nello', 'plunge', 'splash', 'sevens'] as const;

const variantsIn = (rules: Partial<Rules>) => VARIANTS.filter((name) => ruleIn(rules, name) !== CLASSIC[name]);

/** Nello, plunge, splash and sevens are played for marks. */
export const needsMarkBids = (rules: Partial<Rules>): boolean => variantsIn(rules).length > 0;

/** Fills in the Classic defaults, and refuses rules that are unknown or that contradict each other. */
export function completeRules(given: Partial<Rules>): Rules {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const rules: Rules = { ...CLASSIC, ...Object.fromEntries(stated.map(([name, v]) => [name, checkedValue(name, v)])) };
  if (needsMarkBids(rules) && given.markBids === false) {
    throw invalid(
      `mark bids cannot be off at a table with ${listOf(variantsIn(rules), 'and')}, which is played for marks`,
    );
  }
  if (rules.nello === 'forced-shaker' && rules.allPass === 'reshake') {
    throw invalid('nello is only for a forced shaker, but nobody is forced when four passes mean a reshake');
  }
  if (rules.nello !== 'off' && rules.nelloDoubles.length === 0) {
    throw invalid('nello needs at least one way for the doubles to run');
  }
  return Object.freeze(Object.assign({}, rules, { markBids: rules.markBids || needsMarkBids(rules) }));
}
