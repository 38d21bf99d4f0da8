// A hand that is being tapped in, and what follows from the taps so far.
import {
  type Declaration,
  DOMINOES,
  type Domino,
  type Play,
  SEATS,
  type Seat,
  seatAfter,
  suitsOf,
  trickWinner,
} from '@42/engine';
import { ALL_POINTS, capital, DIFFERENCES, HAND_SIZE, isVariant } from '@42/engine/internal';
import { settingsFor } from '@42/room';

export interface EnteredHand {
  readonly bidder: Seat;
  /** The bid that was chosen, as a record writes it: a number, `splash` or `plunge`. `bidOf` gives the one in force. */
  readonly bid: string;
  /** Whether the bidder of a splash or plunge led, as at some tables, and not the partner. */
  readonly bidderLeads?: boolean;
  readonly declaration: Declaration;
  readonly taps: readonly Domino[];
  /** How many were played, if the hand was not played out. The later taps are what each seat still held. */
  readonly stoppedAt?: number;
}

export const BLANK_ENTRY: EnteredHand = { bidder: 'south', bid: '30', declaration: 'sixes', taps: [] };

/** Whatever was bid at the player's table must be allowed here. */
const RULES_LINE = 'rules family follow-me-doubles=low+suit partner-calls=any hand-ends=after-seven';
const { rules: RULES } = settingsFor({ preset: 'family' });

export const isForPartner = (bid: string): boolean => Number.isNaN(Number(bid));

export const allowsBid = (declaration: Declaration, bid: string): boolean =>
  !isVariant(declaration) || isForPartner(bid) || Number(bid) >= ALL_POINTS;

/** Nello and sevens raise a lower bid only for as long as they are chosen, so that changing back loses nothing. */
export const bidOf = ({ declaration, bid }: EnteredHand): string =>
  allowsBid(declaration, bid) ? bid : String(ALL_POINTS);

export interface EntryState {
  /** The last is the one in progress, and may be empty. */
  readonly tricks: readonly (readonly Play[])[];
  readonly hands: Readonly<Record<Seat, readonly Domino[]>>;
  /** Whose domino the next tap is. Undefined once every hand is known. */
  readonly next: Seat | undefined;
}

export function entryStateOf({ bidder, bid, bidderLeads, declaration, taps, stoppedAt }: EnteredHand): EntryState {
  const sitsOut = DIFFERENCES[declaration].nello ? seatAfter(bidder, 2) : undefined;
  const orderFrom = (leader: Seat) =>
    SEATS.map((_, places) => seatAfter(leader, places)).filter((seat) => seat !== sitsOut);
  const hands: Record<Seat, Domino[]> = { north: [], east: [], south: [], west: [] };
  const tricks: Play[][] = [];
  let trick: Play[] = [];
  let order = orderFrom(isForPartner(bid) && !sitsOut && !bidderLeads ? seatAfter(bidder, 2) : bidder);
  // Seven tricks of nello take only 21 taps. Any further taps were made while another trump was chosen. They are kept,
  // as dominoes of the hand that sits out.
  const played = taps.slice(0, Math.min(stoppedAt ?? taps.length, HAND_SIZE * order.length));
  for (const domino of played) {
    const seat = order[trick.length] as Seat;
    hands[seat].push(domino);
    trick.push({ seat, domino });
    if (trick.length < order.length) continue;
    order = orderFrom(trickWinner(trick, declaration, RULES));
    tricks.push(trick);
    trick = [];
  }
  const short = () => SEATS.filter((seat) => hands[seat].length < HAND_SIZE);
  const isPlaying = stoppedAt === undefined && tricks.length < HAND_SIZE;
  for (const domino of taps.slice(played.length)) hands[short()[0] as Seat].push(domino);
  const [first, second] = short();
  if (!isPlaying && first && !second) hands[first].push(...DOMINOES.filter((domino) => !taps.includes(domino)));
  return { tricks: [...tricks, trick], hands, next: isPlaying ? order[trick.length] : short()[0] };
}

/** Why a seat cannot have this domino: it would have had to play it earlier. */
export function whyNotHeld(
  { declaration }: EnteredHand,
  { tricks }: EntryState,
  seat: Seat,
  domino: Domino,
): string | undefined {
  for (const [index, [lead, ...rest]] of tricks.entries()) {
    const led = lead && suitsOf(lead.domino, declaration)[0];
    const played = rest.find((play) => play.seat === seat)?.domino;
    const follows = (each: Domino) => led && suitsOf(each, declaration).includes(led);
    if (played && !follows(played) && follows(domino))
      return `${capital(seat)} did not follow ${led} in trick ${index + 1}, so cannot have the ${domino}. Undo back to the slip.`;
  }
  return undefined;
}

export function recordOf(entry: EnteredHand, { tricks, hands }: EntryState): string {
  const { bidder, bid, bidderLeads, declaration } = entry;
  return [
    bidderLeads && isForPartner(bid) ? `${RULES_LINE} plunge-lead=bidder` : RULES_LINE,
    `deal ${SEATS.map((seat) => `${seat} ${hands[seat].join(' ')}`).join(' / ')}`,
    `contract ${bidder} ${bidOf(entry)}`,
    `declare ${declaration.replaceAll('_', '-')}`,
    ...tricks.map((plays) => `trick ${plays.map(({ domino }) => domino).join(' ')}`),
  ].join('\n');
}
