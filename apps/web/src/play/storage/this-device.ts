import { storeName } from '../setup/setup.ts';
import { readJson, writeJson, writeText } from './browser-storage.ts';
import { forgetHandOrder } from './hand-order.ts';
import { forgetChats } from './stored-chat.ts';
import { forgetSeat } from './stored-seat.ts';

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
  forgetHandOrder();
}
