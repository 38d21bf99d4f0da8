import { type ScoredHand, type Seat, scoreHands, seatAfter, type Team } from '@42/engine';
import { clip, LIMITS } from '@42/protocol';
import { bySeat } from '@42/room';
import { readJson, writeJson } from '../../play/storage/browser-storage.ts';

export interface Pad {
  readonly teams: Readonly<Record<Team, string>>;
  readonly players: Readonly<Record<Seat, string>>;
  readonly scoring: 'marks' | 'points';
  readonly marksToWin: number;
  readonly shaker: Seat;
  /** Each with who shook it, for undo. */
  readonly hands: readonly (ScoredHand & { readonly shaker: Seat })[];
  /** That of the hand being played. */
  readonly bid: Pick<ScoredHand, 'bidder' | 'amount'> | null;
}

const KEY = 'score-pads';
const VERSION = 1;
const MOST_KEPT = 12;

type Kept = [name: string, pad: Pad][];

export const scoreOn = ({ scoring, marksToWin, hands }: Pad) => scoreHands({ scoring, marksToWin }, hands);

const keptPads = (): Kept => readJson(KEY, ({ pads }: { pads: Kept }) => pads.filter(([, pad]) => scoreOn(pad))) ?? [];

/** A hall match's link names its pad, its teams and its players. */
export function padFor(link: URLSearchParams): Pad {
  const named = (field: string, otherwise: string) => clip(link.get(field)?.trim() || otherwise, LIMITS.title);
  const marksToWin = [1, 2, 3, 4, 5, 6].find((marks) => String(marks) === link.get('to')) ?? 7;
  const blank: Pad = {
    teams: { 'north-south': named('us', 'Us'), 'east-west': named('them', 'Them') },
    players: bySeat((seat) => named(seat, '')),
    ...{ scoring: 'marks', marksToWin, shaker: 'north', hands: [], bid: null },
  };
  return keptPads().find(([name]) => name === (link.get('pad') ?? ''))?.[1] ?? blank;
}

/** False if the browser would not keep it. */
export function keepPad(link: URLSearchParams, pad: Pad): boolean {
  const name = link.get('pad') ?? '';
  const pads = [...keptPads().filter(([other]) => other !== name), [name, pad]];
  return writeJson(KEY, { version: VERSION, pads: pads.slice(-MOST_KEPT) });
}

export function withHand(pad: Pad, points: number): Pad {
  const { bid, hands, shaker } = pad;
  return bid ? { ...pad, bid: null, hands: [...hands, { ...bid, points, shaker }], shaker: seatAfter(shaker) } : pad;
}

/** Takes back the last thing written: a bid, or else a hand's result. */
export function undone(pad: Pad): Pad {
  const last = pad.hands.at(-1);
  if (pad.bid || !last) return { ...pad, bid: null };
  return {
    ...pad,
    hands: pad.hands.slice(0, -1),
    shaker: last.shaker,
    bid: { bidder: last.bidder, amount: last.amount },
  };
}
