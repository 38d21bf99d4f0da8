import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** The server looks for unread results every ten seconds. */
const CATCH_UP_WITHIN = 12_000;

/** Tables that never pause end hands faster than their results are read. This waits for as long as the queues shrink. */
export async function allResultsRead(countUnread: () => Promise<number>): Promise<void> {
  let unread = await countUnread();
  while (unread > 0) {
    const before = unread;
    console.log(`  ${unread} rows are still in the readers' queues`);
    await sleep(CATCH_UP_WITHIN);
    unread = await countUnread();
    assert.ok(unread < before, 'the results are not being caught up with');
  }
}
