import { useEffect } from 'react';
import { useMe } from '../play/account/use-me.ts';
import { RELEASE_2_STUDY, STORAGE } from '../play/storage/keys.ts';

const TRY_EVERY = 60_000;

/** The code that sends the study log is fetched only when there is something to send. */
function sendIfAny(): void {
  if (![STORAGE.studyUnsent, ...RELEASE_2_STUDY].some((key) => key.exists())) return;
  import('../play/study/sync.ts').then(({ sendUnsent }) => sendUnsent(), console.warn);
}

/** Sends the server the study log's unsent entries, such as puzzles solved offline, whichever screen is open. */
export function StudyKeeper() {
  const { data } = useMe();
  const person = data && (data.user?.id ?? 'guest');
  useEffect(() => {
    if (!person) return undefined;
    sendIfAny();
    const timer = setInterval(sendIfAny, TRY_EVERY);
    window.addEventListener('online', sendIfAny);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', sendIfAny);
    };
  }, [person]);
  return null;
}
