import { openRoom, settingsFor } from '@42/room';
import { screen, within } from '@testing-library/dom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inPhase, matchIsOver } from '../../../../../packages/room/src/testing/playing.ts';
import { CODE, stageRoom } from '../../../../../packages/room/src/testing/staged-room.ts';
import { openPage } from '../../testing/open-page.tsx';
import { find, press, see, tick } from '../../testing/user.ts';

test('the demo plays a match with all hands open, and starts another', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const stage = await openPage({ path: '/auto-play', isStill: true });
  await tick('Auto-restart');
  await press('Start');
  await see('First to 7 marks wins');
  await see(CODE);
  stage.table.playUntil(inPhase('bidding'));
  await find('.seat .domino');
  expect(screen.queryAllByRole('img', { name: 'Face-down domino' })).toEqual([]);

  stage.procedures['room.create'] = ({ hostName, mode }) => {
    const first = openRoom({ code: 'NEXT42', mode, settings: settingsFor({}), hostName, person: 'Player' }, 0);
    stage.table = stageRoom({ first });
    return { code: 'NEXT42' };
  };
  stage.table.playUntil(matchIsOver);
  await within(await find('.notices')).findByText(/the match/);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await see('NEXT42')).toBeVisible();
});
