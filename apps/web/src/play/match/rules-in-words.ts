import { capital, specialAmount, variantAmount } from '@42/engine/internal';
import type { RoomSettings } from '@42/room';
import { stakeOf, whoLeads } from '../../table/words/goal.ts';
import { counted, listed } from '../../table/words/terms.ts';
import { tieInSevens } from '../../table/words/trick-verdict.ts';

type Rules = RoomSettings['rules'];

const HAND_ENDS: Record<Rules['handEnds'], string> = {
  'after-seven': 'All seven tricks are played.',
  'when-set': 'A hand stops as soon as the bid is set.',
  'when-decided': 'A hand stops as soon as the bid is made or set.',
};

const DOUBLES_RUN = { suit: 'a suit of their own', high: 'high', low: 'low' };

const doublesMayBe = (ways: Rules['nelloDoubles']) =>
  `Doubles ${ways.length > 1 ? 'may be' : 'are'} ${listed(
    ways.map((way) => DOUBLES_RUN[way]),
    'disjunction',
  )}.`;

function winning({ scoring, marksToWin }: Rules): string {
  if (scoring === 'marks') return `First to ${counted(marksToWin, 'mark')}. A bid made or set is worth one mark.`;
  return 'First to 250 points. If the bid is made, each team scores what it took. If it is set, the defenders score theirs plus the bid.';
}

const HIGHER_BIDS: Record<Rules['scoring'], Record<Rules['markSteps'], string>> = {
  marks: {
    one: 'or 84 for two marks, and then one mark more at a time',
    double: 'or 84 for two marks, and over that only 168 for four',
  },
  points: { one: 'or 84, and then 42 more at a time', double: 'or 84, and over that only 168' },
};

function bidding({ markBids, markSteps, allPass, scoring, forcedBid }: Rules): string {
  const higher = HIGHER_BIDS[scoring][markSteps];
  const passing =
    allPass === 'forced'
      ? `If three pass, the shaker must bid${forcedBid > 30 ? ` ${forcedBid} or more` : ''}.`
      : 'If all four pass, the dominoes are shaken again.';
  return `Bid from 30 to 42${markBids ? `, ${higher}` : ''}. ${passing}`;
}

function usualEnd({ scoring, handEnds }: Rules): string {
  if (scoring === 'marks' || handEnds === 'after-seven') return HAND_ENDS[handEnds];
  return 'All seven tricks are played, unless a bid of 42 or more is set.';
}

/** Nello and sevens stop early even at a table that plays every other hand out. */
function handEnd(rules: Rules): string {
  const variants = [rules.nello !== 'off' && 'nello', rules.sevens && 'sevens'].filter((name) => name !== false);
  if (rules.handEnds !== 'after-seven' || variants.length === 0) return usualEnd(rules);
  return `All seven tricks are played, but a hand of ${listed(variants, 'disjunction')} stops as soon as it is set.`;
}

function aids({ hints, teamChat, lookBack, takeBacks }: RoomSettings): string {
  const all = Object.entries({
    hints,
    'team chat during a hand': teamChat,
    'looking back at tricks': lookBack,
    [takeBacks && !hints ? 'take-backs in an unrated match' : 'take-backs']: takeBacks,
  });
  const sentence = (allowed: boolean, verdict: string) => {
    const names = all.flatMap(([name, isOn]) => (isOn === allowed ? [name] : []));
    return names.length > 0 ? [`${verdict}: ${listed(names)}.`] : [];
  };
  return [...sentence(true, 'Allowed'), ...sentence(false, 'Not allowed')].join(' ');
}

const onVariantBid = (rules: Rules) => `a bid of ${variantAmount(rules)} or more`;

function nello(rules: Rules): string {
  const bidder = rules.nello === 'open' ? 'On' : 'Only as the forced shaker, on';
  const isUpsideDown = rules.nelloDoubleOrder === 'blanks-high' && rules.nelloDoubles.includes('suit');
  const order = isUpsideDown ? ' As a suit, they rank from 0-0 down.' : '';
  return `${bidder} ${onVariantBid(rules)}, play alone and take no trick. ${doublesMayBe(rules.nelloDoubles)}${order}`;
}

function splashOrPlunge(rules: Rules, doubles: string, special: 'splash' | 'plunge'): string {
  const stake = stakeOf(specialAmount(rules, special, 0), rules);
  const variants = [rules.nello === 'open' && 'nello', rules.sevens && 'sevens'].filter((name) => name !== false);
  const instead =
    rules.partnerCalls === 'any' && variants.length > 0 ? ` Partner may call ${listed(variants, 'disjunction')}.` : '';
  return `With ${doubles} doubles or more, bid ${stake}. Your partner names trump and ${whoLeads(rules)}, and you need every trick.${instead}`;
}

/** The rules of one table, a topic at a time. Variants that it does not play go unmentioned. */
export function rulesInWords(settings: RoomSettings): [topic: string, words: string][] {
  const { rules } = settings;
  const topics = {
    winning: winning(rules),
    bidding: bidding(rules),
    play: handEnd(rules),
    'no trump': rules.followMeDoubles.length > 0 && doublesMayBe(['high', ...rules.followMeDoubles]),
    nello: rules.nello !== 'off' && nello(rules),
    sevens:
      rules.sevens &&
      `On ${onVariantBid(rules)}, everyone plays the domino nearest seven. The bidders need every trick. ${tieInSevens(rules)}`,
    splash: rules.splash && splashOrPlunge(rules, 'three', 'splash'),
    plunge: rules.plunge && splashOrPlunge(rules, 'four', 'plunge'),
    help: aids(settings),
  };
  return Object.entries(topics).flatMap(([topic, words]) => (words ? [[capital(topic), words]] : []));
}

/** The rules in one short line, for a list of tables. */
export function rulesInBrief({ rules }: RoomSettings): string {
  const { scoring, marksToWin, markBids, sevens, splash, plunge } = rules;
  const extras = Object.entries({
    'mark bids': markBids,
    nello: rules.nello !== 'off',
    sevens,
    splash,
    plunge,
  }).flatMap(([name, isOn]) => (isOn ? name : []));
  const game = extras.length > 0 ? `42 with ${listed(extras)}` : 'Straight 42';
  const passing = rules.allPass === 'forced' ? 'The shaker is forced to bid.' : 'Four passes shake again.';
  return `${game}, to ${scoring === 'marks' ? counted(marksToWin, 'mark') : '250 points'}. ${passing}`;
}
