import type { Rules } from '@42/engine';
import type { Settings } from '@42/room';
import { capital, counted, listed } from '../../table/words/terms.ts';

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

function bidding({ markBids, allPass, scoring }: Rules): string {
  const higher =
    scoring === 'marks' ? 'or 84 for two marks, and then one mark more at a time' : 'or 84, and then 42 more at a time';
  const passing =
    allPass === 'forced' ? 'If three pass, the shaker must bid.' : 'If all four pass, the dominoes are shaken again.';
  return `Bid from 30 to 42${markBids ? `, ${higher}` : ''}. ${passing}`;
}

function handEnd({ scoring, handEnds }: Rules): string {
  if (scoring === 'marks' || handEnds === 'after-seven') return HAND_ENDS[handEnds];
  return 'All seven tricks are played, unless a bid of 42 or more is set.';
}

function aids({ hints, teamChat, lookBack, takeBacks }: Settings): string {
  const all = Object.entries({
    hints,
    'team chat during a hand': teamChat,
    'looking back at tricks': lookBack,
    'take-backs': takeBacks,
  });
  const sentence = (allowed: boolean, verdict: string) => {
    const names = all.flatMap(([name, isOn]) => (isOn === allowed ? [name] : []));
    return names.length > 0 ? [`${verdict}: ${listed(names)}.`] : [];
  };
  return [...sentence(true, 'Allowed'), ...sentence(false, 'Not allowed')].join(' ');
}

/** The rules of one table, a topic at a time. Variants that it does not play go unmentioned. */
export function rulesInWords(settings: Settings): [topic: string, words: string][] {
  const { rules } = settings;
  const stake = (marks: number) => (rules.scoring === 'marks' ? counted(marks, 'mark') : counted(marks * 42, 'point'));
  const partnerNames = (doubles: string, marks: number) =>
    `With ${doubles} doubles or more, bid ${stake(marks)}. Your partner names trump and leads, and you need every trick.`;
  const nelloBidder =
    rules.nello === 'open' ? 'On a bid of 42 or more' : 'Only as the forced shaker, on a bid of 42 or more';
  const topics = {
    winning: winning(rules),
    bidding: bidding(rules),
    play: handEnd(rules),
    'no trump': rules.followMeDoubles.length > 0 && doublesMayBe(['high', ...rules.followMeDoubles]),
    nello: rules.nello !== 'off' && `${nelloBidder}, play alone and take no trick. ${doublesMayBe(rules.nelloDoubles)}`,
    sevens:
      rules.sevens &&
      'On a bid of 42 or more, everyone plays the domino nearest seven. The bidders need every trick, and win ties.',
    splash: rules.splash && partnerNames('three', 2),
    plunge: rules.plunge && partnerNames('four', 4),
    help: aids(settings),
  };
  return Object.entries(topics).flatMap(([topic, words]) => (words ? [[capital(topic), words]] : []));
}
