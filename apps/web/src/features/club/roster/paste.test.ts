import { parseSheet, readRoster } from '@42/protocol';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

function read(text) {
  const { lines, faults } = readRoster(parseSheet(text, Papa.parse));
  return [...lines.map(({ name, contact }) => `${name}|${contact}`), ...faults];
}

test.each([
  ['Ann Lee\r\n\r\nBo Diaz\n', ['Ann Lee|', 'Bo Diaz|']],
  ['1. Ann Lee\n2. Lee Ford, Jr.', ['Ann Lee|', 'Lee Ford, Jr.|']],
  ['Ann\tLee\tann@example.org\t512-555-0101\tpaid', ['Ann Lee|ann@example.org, 512-555-0101']],
  ['Ann Lee (512) 555-0101\nBo Diaz - bo@example.org', ['Ann Lee|(512) 555-0101', 'Bo Diaz|bo@example.org']],
  ['Ann Lee, 512 555 0101\nBo Diaz', ['Ann Lee|512 555 0101', 'Bo Diaz|']],
  ['Lee, Ann\nDiaz, Bo', ['Lee, Ann|', 'Diaz, Bo|']],
  [
    'Members 2027\nLast name;First name;Spouse;Town;Phone;Member number\nLee;Ann;Al;Shiner;555-0101;12345678',
    ['Ann Lee|555-0101'],
  ],
  [`\ufeffName,Contact,Organiser,Has left\r\n"'+Cy","'+1 512 555 0101",No,No\r\n`, ['+Cy|+1 512 555 0101']],
])('%j is read as it was meant', (text, members) => {
  expect(read(text)).toEqual(members);
});

test('a row that cannot be read is named, and is not guessed at', () => {
  expect(read('Ann Lee\tBo Diaz\n\tcy@example.org\nDot Fry')).toEqual([
    'Dot Fry|',
    expect.stringMatching(/^Row 1 \(Ann Lee, Bo Diaz\) has more than one name/),
    'Row 2 (cy@example.org) has no name.',
  ]);
  expect(read('Name\n'.repeat(700))).toEqual(['Paste at most 600 members at a time.']);
});
