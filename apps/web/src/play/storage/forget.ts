import { storeName } from '../setup/setup.ts';
import type { Removal } from './browser-storage.ts';
import { STORAGE } from './keys.ts';
import { dropOfflineMatch, hasOfflineMatch } from './local-logs.ts';

const MOST_SET_ASIDE = 10;

function removeAll(when: Removal): void {
  for (const key of Object.values(STORAGE)) if (key.removed === when) key.remove();
}

const allSetAside = () => STORAGE.setAside.read()?.accounts ?? [];

const setAsideForOthers = (id: string) => allSetAside().filter((each) => each.id !== id);

/**
 * A session may end while the device is offline. Whatever the server has not yet been sent is then stored out of sight
 * until that account signs in here again.
 */
function setAside(): void {
  const id = STORAGE.account.read()?.id;
  const unsent = STORAGE.studyUnsent.read()?.entries ?? [];
  const dailyDeal = STORAGE.dailyDeal.read();
  if (!id || (unsent.length === 0 && !dailyDeal)) return;
  STORAGE.setAside.write({ accounts: [...setAsideForOthers(id), { id, unsent, dailyDeal }].slice(-MOST_SET_ASIDE) });
}

function removePerson(): void {
  removeAll('on-sign-out');
  // Opening a finished match again would put it in the next person's log.
  if (!hasOfflineMatch()) dropOfflineMatch();
  storeName('');
}

/** Shows the next person at this browser nothing of the last one's name, seat, chat or progress. */
export function forgetPerson(): void {
  setAside();
  removePerson();
}

/** Also forgets all that was played, scored and studied in this browser. */
export function forgetAccount(): void {
  removePerson();
  removeAll('with-account');
}

/** Notes who has signed in. The guest's progress becomes theirs, with whatever was set aside for them. */
export function rememberAccount(id: string): void {
  STORAGE.account.write({ id });
  const own = allSetAside().find((each) => each.id === id);
  if (!own) return;
  if (own.dailyDeal && !STORAGE.dailyDeal.exists()) STORAGE.dailyDeal.write(own.dailyDeal);
  const entries = [...(STORAGE.studyUnsent.read()?.entries ?? []), ...own.unsent];
  if (entries.length === 0 || STORAGE.studyUnsent.write({ entries }))
    STORAGE.setAside.write({ accounts: setAsideForOthers(id) });
}
