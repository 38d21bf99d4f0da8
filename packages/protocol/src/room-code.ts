export const ROOM_CODE_LENGTH = 6;

/**
 * The alphabet leaves out 0 O Q, 1 I L, 2 Z, 5 S, 8 B and U V, which are easily confused. It also leaves out vowels, so
 * that no code spells a word.
 */
export const ROOM_CODE_ALPHABET = 'CDFGHJKMNPRTWXY34679';

const HALF = `[${ROOM_CODE_ALPHABET}]{${ROOM_CODE_LENGTH / 2}}`;

const AMONG_WORDS = new RegExp(`(?<![\\p{L}\\p{N}])${HALF}[\\s\\p{Dash}.,]{0,3}${HALF}(?![\\p{L}\\p{N}])`, 'giu');

/** A phone's keyboard turns a double space into a full stop, so punctuation goes with the spaces. */
const bare = (text: string) => text.replace(/[\s\p{Dash}\p{P}]/gu, '').toUpperCase();

/** The code in whatever was typed or pasted: in any letter case, spaced out, in a link, or alone among other words. */
export function roomCodeIn(text: string): string {
  const linked = /\/(?:game|tournaments|clubs)\/([a-z0-9]+)/i.exec(text)?.[1];
  const [only, other] = new Set(text.match(AMONG_WORDS)?.map(bare));
  return bare(linked ?? (only && !other ? only : text));
}

export const isRoomCode = (code: string): boolean => /^[A-Z0-9]{6}$/.test(code);
