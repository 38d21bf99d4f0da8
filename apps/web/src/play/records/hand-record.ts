import {
  apply,
  createMatch,
  type Domino,
  formatMatch,
  type HandHistory,
  type Match,
  type Move,
  type Rules,
  SEATS,
  type Seat,
  type View,
} from '@42/engine';

export const matchOfHand = (rules: Rules, { shaker, deal, moves }: HandHistory): Match =>
  [deal, ...moves].reduce(apply, createMatch(rules, shaker));

/** The record of the hand that has just ended. It is made from the view, which shows every domino only then. */
export function recordOfView({ rules, results, hands, bids, contract, tricks }: View): string {
  const plays = tricks.flatMap((trick) => trick.plays);
  const dealtTo = (seat: Seat) => [
    ...(hands[seat] ?? []),
    ...plays.filter((play) => play.seat === seat).map(({ domino }) => domino),
  ];
  const dealt = Object.fromEntries(SEATS.map((seat) => [seat, dealtTo(seat)])) as Record<Seat, Domino[]>;
  const declaring: Move[] = contract?.declaration
    ? [{ type: 'declare', seat: contract.declarer, declaration: contract.declaration }]
    : [];
  const moves = [...bids, ...declaring, ...plays.map((play): Move => ({ type: 'play', ...play }))];
  return formatMatch(
    matchOfHand(rules, { shaker: results.at(-1)?.shaker ?? 'north', deal: { type: 'deal', hands: dealt }, moves }),
  );
}
