import { queryOptions } from '@tanstack/react-query';
import { fetchInTime, queryClient } from './trpc.ts';

const RETRY_AFTER = 60_000;

/** The service worker answers `/index.html` from its cache. With a query added, the request goes to the server. */
const SERVERS_PAGE = '/index.html?latest';

/** Resolves once the service worker, if there is one, has stored the server's build and answers with it. */
async function updateWorker(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration?.installing ?? registration?.waiting;
  if (!worker) return;
  // This has no deadline. Chromium may keep the old worker for up to five minutes while the page makes requests.
  await new Promise<void>((resolve, reject) =>
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated') resolve();
      if (worker.state === 'redundant') reject(new Error('The new build could not be stored.'));
    }),
  );
}

/** Scripts and styles are named by their content, so the ones that a page names tell which build it is. */
async function fetchNewerBuild(): Promise<string | null> {
  const reply = await fetchInTime(SERVERS_PAGE);
  if (!reply.ok) throw new Error(`Asking for the page got a ${reply.status}`);
  const files = (await reply.text()).match(/\/assets\/[\w.-]+/g) ?? [];
  const isLoaded = (file: string) => document.querySelector(`[src="${file}"], [href="${file}"]`);
  if (files.every(isLoaded)) return null;
  await updateWorker();
  return files.join();
}

/** A name for the server's build, if it is not this page's and a reload would now bring it. Otherwise null. */
export const NEWER_BUILD = queryOptions({
  queryKey: ['newer-build'],
  queryFn: fetchNewerBuild,
  // A server that has only just started may not answer yet.
  refetchInterval: ({ state }) => !!state.error && RETRY_AFTER,
  refetchOnWindowFocus: 'always',
  refetchOnReconnect: 'always',
});

/** For a page that has reason to think that its server has changed. */
export const lookForNewerBuild = (): void => void queryClient.invalidateQueries(NEWER_BUILD, { cancelRefetch: false });
