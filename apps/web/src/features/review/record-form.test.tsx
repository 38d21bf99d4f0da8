import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { openPage } from '../../testing/open-page.tsx';
import { THROWN_AWAY } from '../../testing/records.ts';
import { field, see } from '../../testing/user.ts';

test('a file that was refused is no longer chosen, so that choosing it again counts as a change', async () => {
  await openPage({ path: '/review' });
  const input = await field('Upload a File');
  await userEvent.upload(input, new File([THROWN_AWAY.replace('61 63', '61 54')], 'sunday.txt'));
  await see(/east must follow/);
  expect(input.files).toHaveLength(0);
});
