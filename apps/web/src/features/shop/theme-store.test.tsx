import { expect, test } from 'vitest';
import { signedInAs } from '../../testing/answers.ts';
import { openPage } from '../../testing/open-page.tsx';
import { dialog, press, see } from '../../testing/user.ts';

test('a theme that is chosen shows as selected, even if the socket brings no news', async () => {
  const answers = signedInAs('Olive', { selectedTheme: 'mahogany' });
  const profile = answers['progress.profile'];
  const { procedures } = await openPage({ answers });
  procedures['shop.select'] = () => {
    procedures['progress.profile'] = { ...profile, selectedTheme: 'classic' };
    return { themeName: 'Classic' };
  };
  await press('Theme Store');
  const store = await dialog('Theme Store');
  await press('Select');
  await see('Theme Selected!');
  await expect.poll(() => store.querySelector('article button').textContent).toBe('Selected');
});
