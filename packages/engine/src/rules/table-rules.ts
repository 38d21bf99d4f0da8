import type { DoublesRun } from './declarations.ts';
import { listOf, quote, RuleError } from './rule-error.ts';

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
}

const SWITCH = [false, true] as const;

type Choice<Value> = Value extends readonly (infer Item)[] ? Item : Value;

const CHOICES: { readonly [Name in keyof Rules]: readonly Choice<Rules[Name]>[] } = {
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
};

export const CLASSIC: Rules = Object.freeze({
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
});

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
  if (!Object.hasOwn(CHOICES, name)) throw invalid(`there is no rule called ${quote(name)}`);
  const choices: readonly unknown[] = CHOICES[name as keyof Rules];
  const isList = Array.isArray(CLASSIC[name as keyof Rules]);
  if (isList !== Array.isArray(value)) throw invalid(`${name} must ${isList ? 'be' : 'not be'} a list`);
  for (const item of [value].flat()) {
    if (choices.includes(item)) continue;
    throw invalid(`${name} must be ${listOf(choices.map(String), 'or')}, not ${quote(item)}`);
  }
  return Array.isArray(value) ? Object.freeze(choices.filter((choice) => value.includes(choice))) : value;
}

/** Fills in the Classic defaults, and refuses rules that are unknown or that contradict each other. */
export function completeRules(given: Partial<Rules>): Rules {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const rules: Rules = { ...CLASSIC, ...Object.fromEntries(stated.map(([name, v]) => [name, checkedValue(name, v)])) };
  const variants = (['nello', 'plunge', 'splash', 'sevens'] as const).filter((name) => rules[name] !== CLASSIC[name]);
  if (variants.length > 0 && given.markBids === false) {
    throw invalid(`mark bids cannot be off at a table with ${listOf(variants, 'and')}, which is played for marks`);
  }
  if (rules.nello === 'forced-shaker' && rules.allPass === 'reshake') {
    throw invalid('nello is only for a forced shaker, but nobody is forced when four passes mean a reshake');
  }
  if (rules.nello !== 'off' && rules.nelloDoubles.length === 0) {
    throw invalid('nello needs at least one way for the doubles to run');
  }
  return Object.freeze({ ...rules, markBids: rules.markBids || variants.length > 0 });
}
