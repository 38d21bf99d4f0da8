import { SEATS, type Seat } from '@42/engine';
import { clip, LIMITS } from '@42/protocol';
import { COMPASS, type Sitters } from '../../table/sitters.ts';

/** What a review shows. A link carries all of it after the `#`, so no server stores or even sees it. */
export interface Study {
  readonly record: string;
  readonly players: Sitters;
  readonly bottom: Seat;
}

export function linkTo({ record, players, bottom }: Study): string {
  const names = Object.fromEntries(SEATS.map((seat) => [seat, players[seat].name]));
  // Last, because a chat app drops punctuation from the end of a link.
  return `/review#${new URLSearchParams({ record, ...names, seat: bottom })}`;
}

export function playersNamed(nameAt: (seat: Seat) => string | null): Sitters {
  const players = SEATS.map((seat) => [seat, { name: clip(nameAt(seat)?.trim() || COMPASS[seat].name, LIMITS.name) }]);
  return Object.fromEntries(players);
}

export function studyIn(hash: string): Study | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const record = fields.get('record');
  const bottom = SEATS.find((seat) => seat === fields.get('seat')) ?? 'south';
  return record === null ? undefined : { record, bottom, players: playersNamed((seat) => fields.get(seat)) };
}
