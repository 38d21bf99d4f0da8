import { setTimeout as sleep } from 'node:timers/promises';
import { pending, replay } from '@42/room';
import { SEED } from '../../../../packages/room/src/testing/deals.ts';
import { awaitedCommand, matchIsOver } from '../../../../packages/room/src/testing/playing.ts';
import think from '../core/bots/worker.ts';

/** Stores a staged room's log, results and all, as if it had been played on this server. */
export async function storeRoom({ roomLog }, { entries: [first, ...rest] }) {
  let before = replay([first]);
  await roomLog.begin(before.code, first);
  for (const entry of rest) {
    const after = replay([entry], before);
    await roomLog.append({ entry, before, after });
    before = after;
  }
}

const sensibleMove = (view) => think({ view, level: 'medium', seed: SEED });

/**
 * Makes the people's moves for them, and skips the pause after each trick. Bots move by themselves, so stop only where
 * the table waits for a person.
 */
export async function playRoomUntil({ rooms, clock, settings }, code, isThere) {
  const { runner } = await rooms.find(code);
  while (!isThere(runner.room)) {
    if (matchIsOver(runner.room)) throw new Error(`The match at ${code} ended before the wanted position`);
    const pauseLeft = runner.room.pause?.kind === 'trick' ? pending(runner.room, settings.PACE).at - clock.now() : 0;
    if (pauseLeft > 0) clock.skip(pauseLeft);
    const command = awaitedCommand(runner.room, sensibleMove);
    await (command ? runner.submit(command) : sleep(5));
  }
}
