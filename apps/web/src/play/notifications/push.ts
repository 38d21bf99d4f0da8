// This browser's Web Push subscription.
import { client } from '../server/trpc.ts';
import { STORAGE } from '../storage/keys.ts';

/** An iPhone or iPad has push only in an app on its Home Screen. Plain http and a messenger's browser have none. */
export type PushState = 'on' | 'off' | 'blocked' | 'needs-app' | 'unavailable';

export function pushState(): PushState {
  if (!isSecureContext) return 'unavailable';
  if (!('PushManager' in window))
    return 'standalone' in navigator && !navigator.standalone ? 'needs-app' : 'unavailable';
  if (Notification.permission === 'denied') return 'blocked';
  return Notification.permission === 'granted' && STORAGE.notifications.exists() ? 'on' : 'off';
}

const pushManager = async () => (await navigator.serviceWorker.ready).pushManager;

/** Subscribes, or renews the subscription, since browsers replace theirs now and then. */
export async function subscribe(): Promise<void> {
  const [manager, { key }] = await Promise.all([pushManager(), client.push.key.query()]);
  // A browser refuses a second server's key for as long as it holds a subscription under the first.
  if (STORAGE.notifications.read()?.key !== key) await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await client.push.subscribe.mutate({ subscription: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
  STORAGE.notifications.write({ key });
}

/** Call it straight from a tap, or Safari will not ask. */
export async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) === 'granted') await subscribe();
}

/** The browser unsubscribes first. If the call to the server then fails, the push service will tell the server. */
export async function turnOff(): Promise<void> {
  const subscription = await (await pushManager()).getSubscription();
  await subscription?.unsubscribe();
  STORAGE.notifications.remove();
  if (subscription) await client.push.unsubscribe.mutate({ subscription: { endpoint: subscription.endpoint } });
}
