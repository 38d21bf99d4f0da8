import Papa from 'papaparse';

/** A name that a spreadsheet would take for a formula gets an apostrophe. Excel needs the first character to read UTF-8. */
export const sheetOf = (fields: string[], data: unknown[][]): string =>
  `${Papa.BYTE_ORDER_MARK}${Papa.unparse({ fields, data }, { escapeFormulae: true })}\r\n`;
