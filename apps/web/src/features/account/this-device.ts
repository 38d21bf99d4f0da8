import { readJson, writeJson, writeText } from '../../app/browser-storage.ts';
import { forgetChats } from '../chat/stored-chat.ts';
import { storeName } from '../lobby/setup.ts';
import { forgetSeat } from '../room/stored-seat.ts';

const KEY = 'account';
const VERSION = 1;

/** The account that was last seen signed in here, so that its going is noticed. */
export const storedAccount = (): string | undefined => readJson(KEY, ({ id }: { id: string }) => id);

export const storeAccount = (id: string): void => void writeJson(KEY, { version: VERSION, id });

/** Leaves the next person at this browser nothing of the last. */
export function forgetPerson(): void {
  writeText(KEY, null);
  storeName('');
  forgetSeat();
  forgetChats();
}
