import type { LiveRoom } from './use-room.ts';

/** Stays for as long as the table on screen may be out of date. */
export function ConnectionNotice({ status, retryNow }: LiveRoom) {
  return (
    <>
      {status === 'lost' ? 'Maximum reconnection attempts exceeded.' : 'Connection lost. Your seat is kept.'}{' '}
      <button type="button" className="min-h-6 font-semibold underline" onClick={retryNow}>
        Try now
      </button>
    </>
  );
}
