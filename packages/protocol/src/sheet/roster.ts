// Reads a club's members from a sheet: a name in each row, and any e-mail addresses or phone numbers beside it.
import { hasContact } from '@42/tournament';
import { type RosterLine, rosterLineSchema } from '../club-schemas.ts';
import { cannotBeName, hasSpace, isBlank, mayBeName, withoutListMark } from './cells.ts';
import { headingOf, normalized, ownerIn } from './headings.ts';
import { MAX_ROWS, quoted, type Sheet, type SheetRow } from './rows.ts';

/** A title or two may stand above the headings. */
const MAX_TITLES = 3;

const MAX_AT_ONCE = MAX_ROWS - 10;

const CONTACT_HEADING = /\b(?:contact|e ?mail|phone|telephone|cell|mobile)\b/;

/** Where the contact details start in "Ann Lee (512) 555-0101" or "Ann Lee <ann@example.org>". */
const BEFORE_CONTACT = /\s+(?=[+(]*\d|\S+@)/;

/** An export puts this before a cell that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

interface Cells {
  readonly names: readonly string[];
  readonly contacts: readonly string[];
}

const isHeadings = ({ cells }: SheetRow) =>
  !cells.some(hasContact) && cells.some((cell) => headingOf(cell) === 'person');

/** Only the first person's columns are read, so a column for a partner or a spouse adds nobody. */
function readerUnder({ cells: headings }: SheetRow): (cells: readonly string[]) => Cells {
  const given = headings.findIndex((heading) => headingOf(heading) === 'person');
  const owner = ownerIn(headings[given] ?? '');
  const surname = headings.findIndex((heading) => headingOf(heading) === 'surname' && ownerIn(heading) === owner);
  const isContact = (_: string, column: number) => CONTACT_HEADING.test(normalized(headings[column] ?? ''));
  return (cells) => {
    const first = cells[given] ?? '';
    const last = cells[surname] ?? '';
    return { names: first.endsWith(` ${last}`) ? [first] : [first, last], contacts: cells.filter(isContact) };
  };
}

function withoutHeadings(cells: readonly string[]): Cells {
  const parts = cells.flatMap((cell) => {
    const start = hasContact(cell) ? cell.search(BEFORE_CONTACT) : -1;
    const name = cell.slice(0, Math.max(0, start)).replace(/[\s\p{Dash}:]+$/u, '');
    return mayBeName(name) && !hasContact(name) ? [name, cell.slice(start).trim()] : cell;
  });
  return { names: parts.filter((part) => mayBeName(part) && !hasContact(part)), contacts: parts.filter(hasContact) };
}

/** The members in a sheet, and a sentence for each row that cannot be read. */
export function readRoster(sheet: Sheet): { lines: RosterLine[]; faults: string[] } {
  if (sheet.fault) return { lines: [], faults: [sheet.fault] };
  if (sheet.rows.length > MAX_ROWS) return { lines: [], faults: [`Paste at most ${MAX_AT_ONCE} members at a time.`] };
  const headings = sheet.rows.slice(0, MAX_TITLES + 1).find(isHeadings);
  const rows = sheet.rows.filter(({ number }) => number > (headings?.number ?? 0));
  const read = headings ? readerUnder(headings) : withoutHeadings;

  function lineIn({ cells }: SheetRow): RosterLine | string {
    const found = read(cells.map((cell) => withoutListMark(cell).replace(FORMULA_GUARD, '')));
    const names = found.names.filter((name) => !isBlank(name));
    if (names.length === 0 || names.some(cannotBeName)) return 'has no name.';
    if (!headings && names.length > 1 && (names.length > 2 || names.some(hasSpace))) {
      return 'has more than one name. Give each member a row, or head the column of names with Name.';
    }
    const name = names.join(sheet.hasTypedCommas && !headings ? ', ' : ' ');
    const contact = found.contacts.filter((cell) => !isBlank(cell)).join(', ');
    const { data, error } = rosterLineSchema.safeParse({ name, contact });
    return data ?? `cannot be added. ${error?.issues[0]?.message}`;
  }

  const lines: RosterLine[] = [];
  const faults: string[] = [];
  for (const row of rows) {
    const line = lineIn(row);
    if (typeof line === 'string') faults.push(`${quoted(row)} ${line}`);
    else lines.push(line);
  }
  return { lines, faults };
}
