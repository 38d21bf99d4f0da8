// A team's code is what lets a device act as one of its players. It is worked out from a secret, and never stored.
import { createHmac } from 'node:crypto';
import { ROOM_CODE_ALPHABET, ROOM_CODE_LENGTH, roomCodeIn } from '@42/protocol';
import { substitutesOf, teamOfPlayer } from '@42/tournament';
import type { Stored } from './schema.ts';

/** The code of a team, or of a player who has none: a single player, or a substitute. */
export function entrantCode({ codeKey }: Stored, entrant: string): string {
  const bytes = createHmac('sha256', codeKey).update(entrant).digest().subarray(0, ROOM_CODE_LENGTH);
  return Array.from(bytes, (byte) => ROOM_CODE_ALPHABET[byte % ROOM_CODE_ALPHABET.length]).join('');
}

export const codeOfPlayer = (stored: Stored, player: string): string =>
  entrantCode(stored, teamOfPlayer(stored.tournament, player)?.id ?? player);

/** A code that a single player was given goes on working once they have a partner. */
export const isCodeFor = (stored: Stored, player: string, typed: string): boolean =>
  [codeOfPlayer(stored, player), entrantCode(stored, player)].includes(roomCodeIn(typed));

export function allCodes(stored: Stored): Record<string, string> {
  const { teams, singles } = stored.tournament;
  const entrants = [...teams, ...singles, ...substitutesOf(stored.tournament)];
  return Object.fromEntries(entrants.map(({ id }) => [id, entrantCode(stored, id)]));
}
