export const countAndNoun = (count: number, noun: string): string =>
  `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;
