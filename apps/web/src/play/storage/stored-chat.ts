import { readJson, writeJson, writeText } from './browser-storage.ts';

/** Where the player is in one room's chat. */
export interface ChatPlace {
  /** The number of the last line that they have seen. */
  readonly readUpTo: number;
  readonly draft: string;
  readonly teamOnly: boolean;
  /** The ids of the players whose messages are not shown. */
  readonly muted?: readonly string[];
}

const KEY = 'chat';
const VERSION = 1;
const MOST_ROOMS = 20;

type Stored = ChatPlace & { readonly room: string };

const storedRooms = (): Stored[] =>
  readJson(KEY, ({ rooms }: { rooms: Stored[] }) => rooms.filter(({ draft }) => typeof draft === 'string')) ?? [];

export const storedChat = (room: string): ChatPlace =>
  storedRooms().find((stored) => stored.room === room) ?? { readUpTo: 0, draft: '', teamOnly: false };

export function storeChat(room: string, place: ChatPlace): void {
  const others = storedRooms().filter((stored) => stored.room !== room);
  writeJson(KEY, { version: VERSION, rooms: [...others, { ...place, room }].slice(-MOST_ROOMS) });
}

export const forgetChats = (): void => void writeText(KEY, null);
