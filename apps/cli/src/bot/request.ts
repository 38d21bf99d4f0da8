import {
  apply,
  createMatch,
  type Deal,
  DOMINOES,
  type Domino,
  highBid,
  imagineDeal,
  type Match,
  type Move,
  type Play,
  RuleError,
  randomDeal,
  SEATS,
  type Seat,
  seatAfter,
  type Trick,
  trickWinner,
  type View,
  viewFor,
} from '@42/engine';
import { bySeat, HAND_SIZE } from '@42/engine/internal';
import { declarationSchema, dominoSchema, wordSchema } from '@42/protocol';
import { z } from 'zod';

const seatSchema = z
  .int()
  .min(0)
  .max(3)
  .transform((index) => SEATS[index] as Seat);

const requestSchema = z.object({
  ask: wordSchema(['bid', 'trump', 'play']),
  seat: seatSchema,
  shaker: seatSchema,
  hand: z.array(dominoSchema).max(HAND_SIZE),
  bids: z.array(z.int().nullable()).max(4).default([]),
  bidder: seatSchema.nullish(),
  bid: z.int().nullish(),
  trump: declarationSchema.nullish(),
  plays: z.array(dominoSchema).max(DOMINOES.length).default([]),
  legal: z.array(z.unknown()).optional(),
});

type Request = z.infer<typeof requestSchema>;

export function answerFor(move: Move): string | number | null {
  if (move.type === 'pass') return null;
  return move.type === 'bid' ? move.amount : move.type === 'play' ? move.domino : move.declaration;
}

/**
 * The calls of the auction. A request may give a contract with no auction, and the other seats then count as having
 * passed.
 */
function callsIn({ ask, shaker, bids, bidder, bid }: Request): View['bids'] {
  const seats = SEATS.map((_, place) => seatAfter(shaker, place + 1));
  const amounts = ask === 'bid' || bids.length === 4 ? bids : seats.map((seat) => (seat === bidder && bid) || null);
  return amounts.map((amount, place) => {
    const seat = seats[place] as Seat;
    return amount === null ? { type: 'pass', seat } : { type: 'bid', seat, amount };
  });
}

function playsIn({ plays, trump }: Request, bidder: Seat): Play[] {
  const seated: Play[] = [];
  if (!trump) return seated;
  let seat = bidder;
  for (const domino of plays) {
    seated.push({ seat, domino });
    seat = seated.length % 4 === 0 ? trickWinner(seated.slice(-4), trump) : seatAfter(seat);
  }
  return seated;
}

const playedBy = (seat: Seat, plays: readonly Play[]): Domino[] =>
  plays.filter((play) => play.seat === seat).map(({ domino }) => domino);

/**
 * The asker's view after these plays, as far as `imagineDeal` reads it. `opening` is the view before the first play.
 * The points are left at 0, since they say nothing of who holds what.
 */
function viewAfter(opening: View, { seat: asker, hand, trump }: Request, plays: readonly Play[]): View {
  const tricks: Trick[] = [];
  const trick = [...plays];
  while (trump && trick.length >= 4) {
    const finished = trick.splice(0, 4);
    tricks.push({ plays: finished, winner: trickWinner(finished, trump), points: 0 });
  }
  const hands = bySeat((seat) => (seat === asker ? hand : null));
  const handSizes = bySeat((seat) => HAND_SIZE - playedBy(seat, plays).length);
  return { ...opening, hands, handSizes, tricks, trick };
}

/** What each seat still holds in a deal that fits. Any will do, since the asker's view is the same in them all. */
function handsFitting(view: View): Record<Seat, Domino[]> {
  try {
    return imagineDeal(view, () => 0);
  } catch (error) {
    if (error instanceof RuleError) throw new Error('no deal fits this hand and these plays');
    throw error;
  }
}

function matchIn(request: Request): Match {
  const calls = callsIn(request);
  const bidder = highBid(calls)?.seat ?? request.shaker;
  const { ask, trump, shaker, seat: asker, hand } = request;
  if (ask === 'play' && !trump) throw new Error('a request to play needs a trump');
  const plays = ask === 'play' ? playsIn(request, bidder) : [];
  const dealtCount = hand.length + playedBy(asker, plays).length;
  if (dealtCount !== HAND_SIZE) throw new Error(`hand and plays give ${asker} ${dealtCount} dominoes, not 7`);
  const declaring: Move[] = ask === 'play' && trump ? [{ type: 'declare', seat: bidder, declaration: trump }] : [];
  const openedWith = (deal: Deal) =>
    [deal, ...calls, ...declaring].reduce(apply, createMatch({ markBids: true }, shaker));
  // The calls and the trump do not depend on who holds what, so any deal gives the contract.
  const opening = viewFor(openedWith(randomDeal(() => 0)), asker);
  const held = handsFitting(viewAfter(opening, request, plays));
  const hands = bySeat((seat) => [...playedBy(seat, plays), ...held[seat]]);
  return plays.map((play): Move => ({ type: 'play', ...play })).reduce(apply, openedWith({ type: 'deal', hands }));
}

/** The asker's view, with only the moves that the request allows. */
export function viewAskedAbout(json: unknown): View {
  const { data: request, error } = requestSchema.safeParse(json);
  if (!request)
    throw new Error(
      error.issues
        .slice(0, 1)
        .map(({ path, message }) => [...path, message].join(': '))
        .join(),
    );
  const view = viewFor(matchIn(request), request.seat);
  if (view.turn !== request.seat) throw new Error(`it is not ${request.seat}'s turn`);
  const allowed = view.legal.filter((move) => request.legal?.includes(answerFor(move)));
  return allowed.length > 0 ? { ...view, legal: allowed } : view;
}
