import { roomView } from '@42/room';
import { expect, test } from 'vitest';
import { testTable } from '../../room/src/testing/test-table.ts';
import { changesBetween, roomChanges, withChanges } from './index.ts';

const overTheWire = (changes) => JSON.parse(JSON.stringify(changes));

test.each(['multiplayer', 'auto_play'])('the changes keep every view of a %s room whole', async (mode) => {
  const { host, ask, clock, playUntil, phase } = await testTable({ mode, rules: { marksToWin: 2 } });
  const viewers = [null, 'ROOM-1', 'ROOM-2', 'ROOM-3'];
  const shown = viewers.map((id) => withChanges(undefined, changesBetween(undefined, roomView(host.room, id))));
  const steps = [];
  host.subscribe((room, before) => steps.push([before, room]));

  if (mode === 'auto_play') while (phase() !== 'finished') await clock.pass(5000);
  else {
    for (const name of ['East', 'South', 'West']) {
      await host.submit({ type: 'join', name, visitor: { guest: name, account: null } });
    }
    await playUntil((now, { table }) => now === 'playing' && table.trick.length === 1);
    await ask('north', 'say', { id: '1', text: 'for partner', teamOnly: true });
    await ask('north', 'ask-take-back');
    for (const seat of ['east', 'south', 'west']) await ask(seat, 'answer-take-back', { agree: true });
    await ask('east', 'leave');
    await playUntil((now) => now === 'finished');
    for (const seat of ['north', 'south', 'west']) await ask(seat, 'rematch');
  }

  expect(steps.length).toBeGreaterThan(60);
  for (const [before, after] of steps) {
    const changesFor = roomChanges(before, after);
    viewers.forEach((id, index) => {
      const changes = changesFor(id);
      if (changes !== undefined) shown[index] = withChanges(shown[index], overTheWire(changes));
      expect(shown[index]).toEqual(roomView(after, id));
    });
  }
});
