import { describe, expect, test } from 'vitest';
import {
  apply,
  createMatch,
  formatMatch,
  historyOf,
  legalMoves,
  PRESETS,
  parseDomino,
  SEATS,
  trickWinner,
  viewFor,
} from '../index.ts';
import { readNewRules } from '../notation/read-table.ts';
import { DEAL, record, refusalOf } from '../testing/random-play.ts';
import { dominoesIn, indexOf, setOf } from './domino-set.ts';
import { awardFor, matchWinner, outcomeOf } from './scoring.ts';
import { CLASSIC } from './table-rules.ts';
import { playable, tablesFor } from './tables.ts';

const dominoes = (text) => text.split(' ').map(parseDomino);
const teams = (northSouth, eastWest) => ({ 'north-south': northSouth, 'east-west': eastWest });

test.each([
  ['threes', '32 44 62 51', '3-2', 'a double of another suit is no trump'],
  ['twos', '53 65 55 50', '5-5', 'the double tops its suit, whatever the totals'],
  ['doubles', '65 66 64 00', '6-6', 'doubles as trump leave their suits, and win'],
  ['follow_me_doubles_suit', '61 66 55 60', '6-1', 'doubles as their own suit lose to a number'],
  ['follow_me_doubles_low', '66 60 55 11', '6-0', 'a low double lies under the blank'],
  ['nello', '00 55 65', '5-5', 'a led double calls for doubles'],
  ['sevens', '51 63 43 22', '4-3', "the bidder's partner may take it"],
  ['sevens', '63 43 52 22', '4-3', 'a tie goes to the first played'],
  ['sevens', '51 44 62 22', '5-1', 'even if that is the lead'],
])('%s: %s goes to %s, since %s', (declaration, trick, winner) => {
  const plays = dominoes(trick).map((domino, place) => ({ seat: SEATS[place], domino }));
  expect(trickWinner(plays, declaration)).toBe(plays.find(({ domino }) => domino === winner).seat);
});

test.each([
  ...Object.values(PRESETS).map((preset) => ['sevens', '63 43 52 22', preset, '4-3']),
  ['sevens', '51 44 62 22', { sevensTies: 'bidders' }, '5-1'],
  ['sevens', '63 43 52 22', { sevensTies: 'bidders' }, '5-2'],
  ['nello', '11 00 66', { nelloDoubleOrder: 'blanks-high' }, '0-0'],
  ['nello_doubles_high', '60 00 66', { nelloDoubleOrder: 'blanks-high' }, '6-6'],
  ['doubles', '11 00 66 21', { nelloDoubleOrder: 'blanks-high' }, '6-6'],
  ['follow_me_doubles_suit', '11 00 66 21', { nelloDoubleOrder: 'blanks-high' }, '6-6'],
])('%s: %s under house rules %# goes to its domino', (declaration, trick, rules, winner) => {
  const plays = dominoes(trick).map((domino, place) => ({ seat: SEATS[place], domino }));
  expect(trickWinner(plays, declaration, rules)).toBe(plays.find(({ domino }) => domino === winner).seat);
});

describe('a tie in sevens', () => {
  const TIE = [DEAL, 'bids E pass 42 pass pass', 'declare sevens', 'trick 62 52 61 44'];
  const takerIn = (match) => viewFor(match, 'public').tricks[0].winner;

  test.each([
    ['sevens=on', 'north'],
    ['classic sevens=on', 'north'],
    ['sevens=on sevens-ties=bidders', 'north'],
    ['sevens=on sevens-ties=first-played', 'west'],
    ['family', 'west'],
  ])('in a record with "rules %s" goes to %s, as it always has', (words, taker) => {
    expect(takerIn(record(`rules ${words}`, ...TIE))).toBe(taker);
  });

  test.each([
    ['sevens=on', 'first-played'],
    ['Tournament, Sevens = on', 'first-played'],
    ['family', 'first-played'],
    ['sevens=on sevens-ties=bidders', 'bidders'],
  ])('under "%s", typed for a new match, follows the rule %s', (words, sevensTies) => {
    expect(readNewRules(words)).toMatchObject({ sevens: true, sevensTies });
  });

  test("in a new match goes to the first played, and the match's record says so", () => {
    const [{ shaker, deal, moves }] = historyOf(record('rules sevens=on', ...TIE));
    const match = [deal, ...moves].reduce(apply, createMatch({ sevens: true }, shaker));
    expect([takerIn(match), takerIn(record(formatMatch(match)))]).toEqual(['west', 'west']);
  });

  test('goes to the first played under the line that is offered to a record without sevens', () => {
    const refusal = refusalOf(() => record('rules mark-bids=on', ...TIE));
    expect(refusal).toContain('add the line "rules sevens=on sevens-ties=first-played"');
  });

  test.each([
    ['sevens=on', DEAL, 'first-played'],
    ['family', 'trick 33', 'bidders'],
  ])('is named as the remedy when a record with "rules %s" goes on as if under the other rule', (words, next, rule) => {
    const refusal = refusalOf(() => record(`rules ${words}`, ...TIE, next));
    expect(refusal).toContain(`add the line "rules sevens-ties=${rule}"`);
  });
});

test("a nello that the partner of a splash names is the bidder's to lead and to play alone", () => {
  const match = record(
    'rules nello=open splash=on partner-calls=any',
    DEAL,
    'bids E splash pass pass pass',
    'declare nello',
  );
  expect(viewFor(match, 'public')).toMatchObject({
    turn: 'east',
    contract: { bidder: 'east', declarer: 'west', sittingOut: 'west', marks: 2 },
  });
});

test.each([
  ['ones', '2-2', '53 42 31', '42'],
  ['fours', '2-1', '65 42 30', '65 42 30'],
  ['doubles', '6-6', '64 51 30', '64 51 30'],
  ['sevens', '6-6', '65 53 51 10', '53 51'],
])('%s: to %s, a hand of %s may play %s', (declaration, lead, hand, allowed) => {
  expect(dominoesIn(playable(tablesFor(declaration), setOf(dominoes(hand)), indexOf(lead)))).toEqual(dominoes(allowed));
});

test.each([
  ['marks', 30, 30, 12, 'made', 1, 0],
  ['marks', 30, 29, 13, 'set', 0, 1],
  ['marks', 84, 41, 1, 'set', 0, 2],
  ['points', 31, 28, 14, 'set', 0, 45],
  ['points', 31, 33, 9, 'made', 33, 9],
  ['points', 84, 42, 0, 'made', 84, 0],
])(
  'in %s, a bid of %i with %i points to %i is %s, and scores %i to %i',
  (scoring, amount, ours, theirs, outcome, ...award) => {
    const contract = { bidder: 'north', amount };
    expect(outcomeOf(contract, teams(ours, theirs), 0)).toBe(outcome);
    expect(awardFor({ scoring }, contract, outcome, teams(ours, theirs))).toEqual(teams(...award));
  },
);

test('if both teams pass 250, the winner of that hand wins', () => {
  expect(matchWinner({ ...CLASSIC, scoring: 'points' }, teams(251, 260), 'north-south')).toBe('north-south');
});

test('four passes at a reshake table move the shake on', () => {
  const match = record('rules all-pass=reshake', DEAL, 'bids E pass pass pass pass');
  expect(viewFor(match, 'public')).toMatchObject({ phase: 'dealing', shaker: 'east', score: teams(0, 0) });
  expect(viewFor(record('rules all-pass=reshake', DEAL, 'bids E pass pass pass pass', DEAL), 'public').turn).toBe(
    'south',
  );
});

test.each([
  ['after-seven', 'playing', 'playing'],
  ['when-set', 'dealing', 'playing'],
  ['when-decided', 'dealing', 'dealing'],
])('when a hand ends %s, a set hand is %s and a made one %s', (handEnds, whenSet, whenMade) => {
  const after = (bid, ...tricks) =>
    viewFor(
      record(
        `rules hand-ends=${handEnds}`,
        DEAL,
        `bids E pass pass pass ${bid}`,
        'declare sixes',
        ...tricks.map((trick) => `trick ${trick}`),
      ),
      'public',
    );
  expect(after(42, '61 63 62 60')).toMatchObject({ outcome: 'set', phase: whenSet });
  expect(after(30, '66 63 62 60', '64 50 41 20', '55 54 53 51')).toMatchObject({ outcome: 'made', phase: whenMade });
});

describe('a refusal names its cause', () => {
  test.each([
    ['', 'bids E pass pass pass pass', 'must-bid', 'everyone else passed, so north must bid'],
    ['', 'bids E 31 31', 'bid-too-low', '31 does not beat the standing bid of 31'],
    ['', 'bids E 29', 'bid-too-low', 'the lowest bid is 30, not 29'],
    ['forced-bid=31', 'bids E pass pass pass 30', 'bid-too-low', 'a forced bid is at least 31, not 30'],
    [
      'sevens=on variant-marks=2',
      'bids E 42 pass pass pass\ndeclare sevens',
      'declaration-not-allowed',
      'a bid of 84 or more',
    ],
    ['plunge-marks=5', '', 'invalid-rules', 'plungeMarks must be 2, 3 or 4, not 5'],
    ['', 'bids E 84', 'bid-not-allowed', 'this table has no mark bids'],
    ['mark-bids=on', 'bids E 126', 'bid-not-allowed', 'the only bid above 42 now is 84'],
    ['', 'bids E splash', 'bid-not-allowed', 'this table does not play splash'],
    ['plunge=on', 'bids E plunge', 'too-few-doubles', 'a plunge needs 4 doubles, and east holds 3'],
    [
      'nello=open',
      'bids E 41 pass pass pass\ndeclare nello',
      'declaration-not-allowed',
      'nello needs a bid of 42 or more',
    ],
    [
      'nello=forced-shaker',
      'bids E 42 pass pass pass\ndeclare nello',
      'declaration-not-allowed',
      'only a shaker who was forced',
    ],
    [
      'nello=open splash=on',
      'bids E splash pass pass pass\ndeclare nello',
      'declaration-not-allowed',
      'the partner names a trump',
    ],
    ['', 'bids E 30 pass pass pass\ndeclare ones\ntrick 66', 'not-in-hand', 'east does not hold 6-6'],
  ])('%s %s', (rules, lines, code, words) => {
    expect(refusalOf(() => record(`rules ${rules}`, DEAL, lines))).toMatch(
      new RegExp(`^${code}: line \\d: .*${words}`),
    );
  });

  test.each([
    ['marks=7', 'nello', 'nello=open'],
    ['marks=7', 'sevens', 'sevens=on sevens-ties=first-played'],
    ['nello=forced-shaker', 'nello', 'nello=open'],
    ['nello=open nello-doubles=high', 'nello', 'nello-doubles=suit+high+low'],
    ['nello=open variant-marks=2', 'nello', undefined],
    ['nello=open', 'nello', undefined],
  ])('under "%s", the remedy for %s on too low a bid is %s', (rules, declaration, rule) => {
    const refusal = refusalOf(() =>
      record(`rules ${rules}`, DEAL, 'bids E 31 pass pass pass', `declare ${declaration}`),
    );
    expect(refusal).toMatch(/^declaration-not-allowed/);
    expect(/add the line "rules (.*)"/.exec(refusal)?.[1]).toBe(rule);
  });

  test('the remedy for nello on one mark, where it needs two, is to ask for one', () => {
    const lines = ['rules nello=open variant-marks=2', DEAL, 'bids E 42 pass pass pass', 'declare nello'];
    expect(refusalOf(() => record(...lines))).toContain('add the line "rules variant-marks=1"');
  });

  test.each([
    [{ nello: 'open', markBids: false }, 'mark bids cannot be off at a table with nello'],
    [{ nello: 'forced-shaker', allPass: 'reshake' }, 'nobody is forced'],
    [{ nello: 'open', nelloDoubles: [] }, 'at least one way'],
    [{ marksToWin: 8 }, 'marksToWin must be 1, 2'],
    [{ marks: 7 }, 'no rule called "marks"'],
  ])('%j', (rules, words) => {
    expect(refusalOf(() => createMatch(rules))).toContain(words);
  });
});

test('a splash is two marks or one above the standing marks, and partner names trump', () => {
  const splashAfter = (bid) =>
    legalMoves(record('rules splash=on', DEAL, `bids E ${bid} pass pass`)).find(({ special }) => special);
  expect([splashAfter(42).amount, splashAfter(84).amount]).toEqual([84, 126]);
  const match = apply(record('rules splash=on', DEAL, 'bids E 42 pass pass'), splashAfter(42));
  expect(viewFor(match, 'public')).toMatchObject({ turn: 'south', contract: { bidder: 'north', marks: 2 } });
});

describe('the lead to a splash', () => {
  const SPLASH = [DEAL, 'bids E pass pass pass splash', 'declare ones'];

  test.each([
    ['splash=on', 'south'],
    ['splash=on plunge-lead=partner', 'south'],
    ['splash=on plunge-lead=bidder', 'north'],
  ])('under "%s" is %s\'s, and partner names trump either way', (words, turn) => {
    expect(viewFor(record(`rules ${words}`, ...SPLASH), 'public')).toMatchObject({
      turn,
      contract: { bidder: 'north', declarer: 'south' },
    });
  });

  test.each([
    ['splash=on', 'trick 66', 'bidder'],
    ['splash=on plunge-lead=bidder', 'trick 11', 'partner'],
  ])('is named as the remedy when a record with "rules %s" has the other seat lead', (words, trick, rule) => {
    expect(refusalOf(() => record(`rules ${words}`, ...SPLASH, trick))).toContain(`"rules plunge-lead=${rule}"`);
  });
});

describe('where marks double', () => {
  const RULES = 'rules splash=on mark-steps=double';
  const markBidsAfter = (rules, calls) =>
    legalMoves(record(rules, DEAL, `bids E ${calls}`))
      .filter(({ amount }) => amount > 42)
      .map(({ special = 'bid', amount }) => `${special} ${amount}`);

  test.each([
    [RULES, '42 pass pass', ['bid 84', 'splash 84']],
    [RULES, '84 pass pass', ['bid 168', 'splash 168']],
    [RULES, '84 168 pass', []],
    [`${RULES} splash-marks=3`, '30 pass pass', ['bid 84', 'splash 168']],
  ])('under "%s" after %s, the bids over 42 are %j', (rules, calls, open) => {
    expect(markBidsAfter(rules, calls)).toEqual(open);
  });

  test.each([
    [RULES, 'bids E 168', 'the only bid above 42 now is 84, not 168'],
    [RULES, 'bids E 84 126', 'now is 168, not 126. To allow it, add the line "rules mark-steps=one"'],
    [RULES, 'bids E 84 168 210', 'at this table no bid beats 168'],
    [RULES, 'bids E 84 168 pass splash', 'at this table no bid beats 168'],
    ['rules mark-bids=on', 'bids E 84 168', 'add the line "rules mark-steps=double"'],
  ])('under "%s", "%s" is refused', (rules, calls, words) => {
    expect(refusalOf(() => record(rules, DEAL, calls))).toContain(words);
  });

  test('a contract of 168 is taken to have followed a bid of 84', () => {
    const { bids } = viewFor(record(RULES, DEAL, 'contract N 168'), 'public');
    expect(bids.map(({ amount = 0 }) => amount)).toEqual([0, 0, 84, 168]);
  });
});
