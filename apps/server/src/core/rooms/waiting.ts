import { playerFor, type Room } from '@42/room';
import type { Context } from '../trpc.ts';
import { attendeeFor, type Place, placeFor } from './seats.ts';

/** Short of the half minute after which proxies commonly give up on a request. */
const LONGEST_WAIT = 25_000;

const READY_COMMAND_FOR = { trick: 'acknowledge', result: 'continue' } as const;

/**
 * Holds a program's call while the room passes the test. Meanwhile its player is present, and is ready for whatever
 * comes next, since a program needs no time to look at a trick or a result.
 */
export async function waitWhile(
  ctx: Context,
  place: Place,
  shouldWait: (room: Room) => boolean,
  signal: AbortSignal,
): Promise<void> {
  const { live, viewer } = await placeFor(ctx, place);
  const { runner } = live;
  if (!shouldWait(runner.room)) return;
  let isOver = signal.aborted;
  let wake = () => {};
  function giveUp(): void {
    isOver = true;
    wake();
  }
  const screen = live.attendance.openScreen();
  const stoppers = [screen.close, runner.subscribe(() => wake()), ctx.clock.after(LONGEST_WAIT, giveUp)];
  signal.addEventListener('abort', giveUp);
  try {
    while (!isOver && shouldWait(runner.room)) {
      const { room } = runner;
      const { pause, position } = room;
      const player = playerFor(room, viewer);
      screen.holdFor(attendeeFor(room, viewer));
      if (player?.seat && pause && !pause.ready.includes(player.id)) {
        await runner.submit({
          type: 'player',
          playerId: player.id,
          position,
          command: { type: READY_COMMAND_FOR[pause.kind] },
        });
      }
      if (runner.room === room && !isOver) await new Promise<void>((resolve) => (wake = resolve));
    }
  } finally {
    for (const stop of stoppers) stop();
  }
}
