import { scoreHands, seatAfter } from '@42/engine';
import { clip, LIMITS } from '@42/protocol';
import { bySeat } from '@42/room';
import { STORAGE, type StoredIn } from '../../play/storage/keys.ts';

export type Pad = StoredIn<typeof STORAGE.scorePads>['pads'][number][1];

const MAX_KEPT = 12;

export const scoreOn = ({ scoring, marksToWin, hands }: Pad) => scoreHands({ scoring, marksToWin }, hands);

const keptPads = () => STORAGE.scorePads.read(({ pads }) => pads.map(([, pad]) => scoreOn(pad)))?.pads ?? [];

/** The stored pad that the link names, or else a blank one. A hall match's link also names the teams and players. */
export function padFor(link: URLSearchParams): Pad {
  const named = (field: string, otherwise: string) => clip(link.get(field)?.trim() || otherwise, LIMITS.title);
  const marksToWin = [1, 2, 3, 4, 5, 6].find((marks) => String(marks) === link.get('to')) ?? 7;
  const blank: Pad = {
    teams: { 'north-south': named('us', 'Us'), 'east-west': named('them', 'Them') },
    players: bySeat((seat) => named(seat, '')),
    scoring: 'marks',
    marksToWin,
    shaker: 'north',
    hands: [],
    bid: null,
  };
  return keptPads().find(([name]) => name === (link.get('pad') ?? ''))?.[1] ?? blank;
}

/** False if the browser would not keep it. */
export function keepPad(link: URLSearchParams, pad: Pad): boolean {
  const name = link.get('pad') ?? '';
  const others = keptPads().filter(([other]) => other !== name);
  return STORAGE.scorePads.write({ pads: [...others.slice(1 - MAX_KEPT), [name, pad]] });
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
