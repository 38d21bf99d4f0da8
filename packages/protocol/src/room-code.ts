export const ROOM_CODE_LENGTH = 6;

/** Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B and U V, which pass for each other, and without vowels, which spell words. */
export const ROOM_CODE_ALPHABET = 'CDFGHJKMNPRTWXY34679';

/** The code in whatever was typed or pasted: any letter case, spaces or dashes, or a whole invitation link. */
export function roomCodeIn(text: string): string {
  const linked = /\/game\/([a-z0-9]+)/i.exec(text)?.[1];
  return (linked ?? text).replace(/[\s\p{Dash}]/gu, '').toUpperCase();
}

export const isRoomCode = (code: string): boolean => /^[A-Z0-9]{6}$/.test(code);
