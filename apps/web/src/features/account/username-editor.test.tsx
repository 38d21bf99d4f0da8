import { expect, test } from 'vitest';
import { signedInAs } from '../../testing/answers.ts';
import { openPage } from '../../testing/open-page.tsx';
import { fill, pick, press, see } from '../../testing/user.ts';

test('a new username shows in the profile, even if the socket brings no news', async () => {
  const { procedures } = await openPage({ answers: signedInAs('Olive') });
  procedures['account.rename'] = ({ username }) => {
    Object.assign(procedures, signedInAs(username));
    return procedures['account.me'].user;
  };
  await press('Olive');
  await pick('Profile & Stats');
  await press('Edit username');
  await fill('Username', 'Pearl');
  await press('Save username');
  expect(await see('@Pearl')).toBeVisible();
});
