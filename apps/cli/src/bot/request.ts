import {
  apply,
  createMatch,
  DOMINOES,
  type Domino,
  highBid,
  type Match,
  type Move,
  type Play,
  SEATS,
  type Seat,
  seatAfter,
  suitsOf,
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

/** Finds, by backtracking, a deal that fits the request. The asker's view is the same in every such deal. */
function someDeal({ seat: asker, hand, trump }: Request, plays: readonly Play[]): Record<Seat, Domino[]> {
  const dealt = (seat: Seat) => [
    ...plays.filter((play) => play.seat === seat).map(({ domino }) => domino),
    ...(seat === asker ? hand : []),
  ];
  const hands = bySeat(dealt);
  if (hands[asker].length !== HAND_SIZE)
    throw new Error(`hand and plays give ${asker} ${hands[asker].length} dominoes, not 7`);
  const suits = (domino: Domino) => (trump ? suitsOf(domino, trump) : []);
  const mayHold = (seat: Seat, domino: Domino) =>
    plays.every((play, place) => {
      const [led] = suits((plays[place - (place % 4)] as Play).domino);
      return play.seat !== seat || !led || suits(play.domino).includes(led) || !suits(domino).includes(led);
    });
  const seen = Object.values(hands).flat();
  const unseen = DOMINOES.filter((domino) => !seen.includes(domino))
    .map((domino) => ({ domino, seats: SEATS.filter((seat) => seat !== asker && mayHold(seat, domino)) }))
    .sort((one, other) => one.seats.length - other.seats.length);

  function dealFrom(next: number): boolean {
    const { domino, seats = [] } = unseen[next] ?? {};
    if (!domino) return true;
    return seats.some((seat) => {
      if (hands[seat].length >= HAND_SIZE) return false;
      hands[seat].push(domino);
      if (dealFrom(next + 1)) return true;
      hands[seat].pop();
      return false;
    });
  }
  // A repeated domino leaves one too many to deal, which the search would find out only by trying every deal.
  const hasRepeat = new Set(seen).size < seen.length;
  if (hasRepeat || !dealFrom(0)) throw new Error('no deal fits this hand and these plays');
  return hands;
}

function matchIn(request: Request): Match {
  const calls = callsIn(request);
  const bidder = highBid(calls)?.seat ?? request.shaker;
  const { ask, trump, shaker } = request;
  if (ask === 'play' && !trump) throw new Error('a request to play needs a trump');
  const plays = ask === 'play' ? playsIn(request, bidder) : [];
  const declaring: Move[] = ask === 'play' && trump ? [{ type: 'declare', seat: bidder, declaration: trump }] : [];
  const start = apply(createMatch({ markBids: true }, shaker), { type: 'deal', hands: someDeal(request, plays) });
  return [...calls, ...declaring, ...plays.map((play): Move => ({ type: 'play', ...play }))].reduce(apply, start);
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
