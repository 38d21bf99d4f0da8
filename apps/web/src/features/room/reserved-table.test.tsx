import { openReserved, settingsFor } from '@42/room';
import { expect, test } from 'vitest';
import { NORTH_SWEEPS } from '../../../../../packages/room/src/testing/deals.ts';
import { matchIsOver } from '../../../../../packages/room/src/testing/playing.ts';
import { CODE, stageRoom } from '../../../../../packages/room/src/testing/staged-room.ts';
import { openPage } from '../../testing/open-page.tsx';
import { button, dialog, find, see } from '../../testing/user.ts';

const SEATED = { north: 'Ann', east: 'Bob', south: 'Cy', west: 'Dot' };

test.each([
  [{ until: null, isInSeries: true }, 'Game Complete!', 'Your team wins the game!', 'Back to the League'],
  [{ until: null }, 'Match Complete!', 'Your team wins the match!', 'Back to the League'],
  [{ until: 300_000, isInSeries: true }, 'Game Complete!', 'Your team wins the game!', 'Back to the Tournament'],
  [{ until: 300_000 }, 'Match Complete!', 'Your team wins the match!', 'Back to the Tournament'],
  [{ until: 300_000, eventKind: 'mixer' }, 'Match Complete!', 'Your team wins the match!', 'Back to the Mixer'],
  [{ until: null, eventKind: 'league' }, 'Match Complete!', 'Your team wins the match!', 'Back to the League'],
])(
  'a table booked with %j says what was won, and where it leads back to',
  async (booking, title, headline, wayBack) => {
    const holders = Object.entries(SEATED).map(([seat, name]) => ({ seat, name, people: [name] }));
    const reserved = { title: 'Tuesdays', link: '/tournaments', ...booking, startsShort: false, isPrivate: false };
    const settings = settingsFor({ marksToWin: 1 });
    const first = openReserved({ code: CODE, settings, reserved, turnSeconds: null, holders }, 0);
    const table = stageRoom({ first, deals: [NORTH_SWEEPS] });
    await openPage({ table: table.comeBack('Ann'), viewer: 'Ann' });
    expect(await see(wayBack)).toHaveAttribute('href', '/tournaments');

    table.comeBack('Bob').comeBack('Cy').comeBack('Dot').declare('Ann', 'sixes');
    await find('.game-screen');
    table.playUntil(matchIsOver);
    expect(await dialog(title)).toHaveTextContent(headline);
    expect(await button(wayBack)).toBeVisible();
  },
);
