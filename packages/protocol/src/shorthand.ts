// Plays are most of what a table sends, so in a list they travel as short tuples. No list in a view holds lists.
import { type Play, SEATS } from '@42/engine';

type Item = Partial<Play & { type: string; plays: readonly unknown[] }> | null;

const IS_MOVE = 1;

export function shortened(item: unknown): unknown {
  const { seat, domino, type, plays } = (item as Item) ?? {};
  if (seat && domino) return type ? [SEATS.indexOf(seat), domino, IS_MOVE] : [SEATS.indexOf(seat), domino];
  return plays ? { ...(item as Item), plays: plays.map(shortened) } : item;
}

export function expanded(item: unknown): unknown {
  if (Array.isArray(item))
    return { ...(item[2] === IS_MOVE && { type: 'play' }), seat: SEATS[item[0]], domino: item[1] };
  const { plays } = (item as Item) ?? {};
  return plays ? { ...(item as Item), plays: plays.map(expanded) } : item;
}
