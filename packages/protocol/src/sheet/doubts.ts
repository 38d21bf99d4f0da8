// Checks a layout against the rows that it would read, whether a header gave it or it was guessed.
import { cellsAt, hasSpace, withoutListMark } from './cells.ts';
import { quoted, type SheetRow } from './rows.ts';

/** A mark that no name has, or two full names with a comma or a wide gap between them. */
const SEVERAL_NAMES = /[:;|]|\s\p{Dash}\s|\S \S+(?:,|\s\s)\s*[^\s,]+ \S/u;

/** A form may ask for a name that it has also filled in by itself, or for the whole name and then its parts. */
function namesPlayerTwice(rows: readonly SheetRow[], player: number, partner: number): boolean {
  const pairs = rows.filter(({ cells }) => cells[player] && cells[partner]);
  const isTwice = ({ cells }: SheetRow) =>
    hasSpace(cells[player] ?? '') && `${cells[player]} `.startsWith(`${cells[partner]} `);
  return pairs.filter(isTwice).length > pairs.length / 2;
}

/** `player` and `partner` are columns, and `partner` is -1 if there is none. */
export function doubtAboutRows(rows: readonly SheetRow[], player: number, partner: number): string | undefined {
  if (partner >= 0) {
    return namesPlayerTwice(rows, player, partner)
      ? `Columns ${player + 1} and ${partner + 1} may name the same player.`
      : undefined;
  }
  const crowded = rows.filter(({ cells }) => SEVERAL_NAMES.test(withoutListMark(cells[player] ?? '')));
  return crowded[0] && crowded.length > cellsAt(rows, player).length / 2
    ? `${quoted(crowded[0])} may have more than one name in a cell. Put & between partners, and nothing else beside them.`
    : undefined;
}
