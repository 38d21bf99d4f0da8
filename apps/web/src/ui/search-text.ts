/** Drops accents, capitals, spaces and punctuation, since people leave them out of a search. */
export const searchText = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
