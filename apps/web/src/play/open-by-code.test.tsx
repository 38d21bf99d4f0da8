import { cleanup, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { button, fill, press } from '../testing/user.ts';
import { OpenByCode } from './open-by-code.tsx';

afterEach(cleanup);

test.each(['/clubs', '/tournaments'])('a code opens its page under %s, however it is typed', async (basePath) => {
  render(<OpenByCode basePath={basePath} />);
  await fill('Its code', ' - ');
  expect((await button('Open')).disabled).toBe(true);
  await fill('Its code', 'cdf-ghj');
  await press('Open');
  expect(location.pathname).toBe(`${basePath}/CDFGHJ`);
});
