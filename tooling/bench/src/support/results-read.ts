import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Tables that never pause end hands faster than their results are read. This reads the database every `pause`
 * milliseconds, for as long as the queues shrink, and returns the reading in which they are empty.
 */
export async function allResultsRead<Reading extends { unread_results: readonly unknown[] }>(
  read: () => Promise<Reading>,
  pause: number,
): Promise<Reading> {
  let reading = await read();
  while (reading.unread_results.length > 0) {
    const before = reading.unread_results.length;
    console.log(`  ${before} rows are still in the readers' queues`);
    await sleep(pause);
    reading = await read();
    assert.ok(reading.unread_results.length < before, 'the results are not being caught up with');
  }
  return reading;
}
