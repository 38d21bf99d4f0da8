import { rename } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { putInPlace } from './put-in-place.ts';

// Only Windows refuses a rename for a moment.
vi.mock('node:fs/promises', () => ({ rename: vi.fn() }));

test('a rename is tried again while another program holds the file, and for no other reason', async () => {
  rename.mockRejectedValueOnce({ code: 'EPERM' }).mockRejectedValueOnce({ code: 'EBUSY' });
  await putInPlace('draft', 'file');
  expect(rename).toHaveBeenCalledTimes(3);
  rename.mockRejectedValueOnce({ code: 'ENOENT' });
  await expect(putInPlace('draft', 'file')).rejects.toEqual({ code: 'ENOENT' });
});
