import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMatch, parseMatch } from '../index.ts';
import { DEAL, EVERYTHING, momentsOfMatch, refusalOf } from '../testing/random-play.ts';

const RECORD = `texas42 1\nrules marks=7 all-pass=forced\n${DEAL}\nbids E pass pass pass 34\ndeclare sixes\ntrick 66 63 62 60\n`;

const respelt = (spell) => RECORD.replace(/(?<=deal.*|trick.*)\b(\d)(\d)\b/g, (_, high, low) => spell(high, low));

test.each([
  [
    'as the manual writes it',
    /```text\n(.*?)```/s.exec(readFileSync(new URL('../../../../docs/rules.md', import.meta.url), 'utf8'))[1],
  ],
  ['in capitals', RECORD.toUpperCase()],
  ['with CRLF and a byte order mark', `\ufeff${RECORD.replaceAll('\n', '\r\n')}`],
  ['with comments and blank lines', RECORD.replaceAll('\n', '  # so far so good\n\n\t')],
  ['with dashes', respelt((high, low) => `${high}-${low}`)],
  ['low end first', respelt((high, low) => `${low}${high}`)],
  ['with colons', respelt((high, low) => `${low}:${high}`)],
  ["with a phone's dashes, commas and spaces", respelt((high, low) => `${high} – ${low},\u00a0`)],
])('a record reads the same %s', (_, text) => {
  expect(formatMatch(parseMatch(text))).toBe(RECORD);
});

test.each(
  [
    ['trick 66 63', 'trick 66 54', 'must-follow: line 6: east must follow sixes, and holds 6-3'],
    ['sixes', 'spades', 'invalid-record: line 5: "spades" is not a trump, such as sixes, doubles or follow-me'],
    ['55 33', '55 55', 'invalid-deal: line 3: 5-5 is dealt twice'],
    ['55 33', '55 37', 'invalid-record: line 3: "37" is not a domino'],
    ['texas42 1', 'texas42 2', 'invalid-record: line 1: this record is version "2", and only version 1 can be read'],
    [RECORD, '', 'invalid-record: line 1: there is nothing in this record'],
    [RECORD, RECORD.padEnd(1_000_001), 'invalid-record: a record may be at most 1 MB long'],
  ].map(([from, to, refusal]) => [refusal, RECORD.replace(from, to)]),
)('%s', (refusal, text) => {
  expect(refusalOf(() => parseMatch(text))).toBe(refusal);
});

const WHOLE = formatMatch(momentsOfMatch(EVERYTHING, 3).at(-1));

test('the first lines of a record are a record', () => {
  const lines = WHOLE.trimEnd().split('\n');
  for (let length = 3; length <= lines.length; length++) {
    const prefix = `${lines.slice(0, length).join('\n')}\n`;
    expect(formatMatch(parseMatch(prefix))).toBe(prefix);
  }
});

test('a damaged record is read, or refused with its line', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '\ndeal N', ' __proto__=1', '\ntrick', '\nbids', ' plunge '),
  );
  fc.assert(
    fc.property(fc.nat(WHOLE.length), fc.nat(12), junk, (at, cut, added) => {
      const text = WHOLE.slice(0, at) + added + WHOLE.slice(at + cut);
      expect(refusalOf(() => parseMatch(text)) ?? 'read').toMatch(/^(read$|[a-z-]+: line \d+: )/);
    }),
  );
});
