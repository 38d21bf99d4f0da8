import { expect, test, vi } from 'vitest';
import { testTable } from '../../../../../packages/room/src/testing/test-table.ts';
import { takeAttendance } from './attendance.ts';

test('four who come back at once are each stored once, and no read of the log holds up their next move', async () => {
  const { runner, journal, clock, playUntil } = await testTable({ guests: ['East', 'South', 'West'] });
  await playUntil((phase) => phase === 'bidding');
  await runner.submit({ type: 'roll-call' });
  const { seq } = runner;
  const onError = vi.fn();
  const attendance = takeAttendance(runner, clock, onError);
  const reads = vi.spyOn(journal, 'readAfter');

  await Promise.all(runner.room.players.map(({ id }) => attendance.hear(id)));
  attendance.stop();
  await runner.stop();
  expect(runner.room.players.map(({ presence }) => presence)).toEqual(Array(4).fill('present'));
  expect([runner.seq - seq, reads.mock.calls.length, onError.mock.calls]).toEqual([4, 0, []]);
});
