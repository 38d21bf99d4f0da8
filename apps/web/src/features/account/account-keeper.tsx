import { useEffect, useRef } from 'react';
import { ME_OPTIONS } from '../../play/account/use-me.ts';
import { renewSocket } from '../../play/server/channel.ts';
import { trpc } from '../../play/server/trpc.ts';
import { forgetPerson, rememberAccount } from '../../play/storage/forget.ts';
import { STORAGE } from '../../play/storage/keys.ts';

const RETRY_AFTER = 5000;

/** Keeps the page up to date with the account, which other tabs and devices change too, and applies its theme. */
export function AccountKeeper() {
  const { data } = trpc.account.me.useQuery(undefined, {
    ...ME_OPTIONS,
    refetchOnWindowFocus: 'always',
    refetchOnReconnect: 'always',
    refetchInterval: ({ state }) => !!state.error && RETRY_AFTER,
  });
  const { id, selectedTheme = 'classic', pipColorMode = 'theme' } = data?.user ?? {};
  const isKnown = !!data;
  const lastSeen = useRef(STORAGE.account.read()?.id);

  useEffect(() => {
    Object.assign(document.documentElement.dataset, { theme: selectedTheme, pips: pipColorMode });
  }, [selectedTheme, pipColorMode]);

  useEffect(() => {
    if (!isKnown) return;
    const before = lastSeen.current;
    lastSeen.current = id;
    if (before && before !== id) {
      // Another tab may have done this already, and what is stored is then the next person's.
      if (STORAGE.account.read()?.id === before) forgetPerson();
      location.reload();
    } else if (id && !before) {
      rememberAccount(id);
      // The new socket belongs to the account, and its first message makes the page fetch the account's data.
      renewSocket();
    }
  }, [isKnown, id]);

  return null;
}
