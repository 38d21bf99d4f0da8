import { fetchInTime } from '../../play/server/trpc.ts';
import { withDeadline } from '../../ui/deadline.ts';

export function gameDetailsNow() {
  return {
    roomCode: location.pathname.split('/').at(-1) || 'Unknown',
    timestamp: new Date().toISOString(),
    userAgent: navigator.userAgent,
    screenResolution: `${screen.width}x${screen.height}`,
    url: location.href,
  };
}

async function capture(): Promise<string | null> {
  try {
    const { takeScreenshot } = await withDeadline(import('./screenshot.ts'));
    return await takeScreenshot();
  } catch (error) {
    console.error('The screenshot could not be taken', error);
    return null;
  }
}

export interface Report {
  readonly email: string;
  readonly subject: string;
  readonly description: string;
  readonly withScreenshot: boolean;
}

/** If the server objects to the report itself, the error's `cause` is its reason. */
export async function sendReport({ withScreenshot, ...words }: Report, signal: AbortSignal): Promise<void> {
  const body = JSON.stringify({
    ...words,
    gameDetails: gameDetailsNow(),
    screenshot: withScreenshot ? await capture() : null,
  });
  signal.throwIfAborted();
  const response = await fetchInTime('/api/bug-report', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
    signal,
  });
  if (response.ok) return;
  if (response.status === 413 && withScreenshot) return sendReport({ ...words, withScreenshot: false }, signal);
  throw new Error(`The report got a ${response.status}`, {
    cause: response.status < 500 && (await response.json()).message,
  });
}
