import { act, renderHook } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { dropKeyFromAddress, useOnKeyInLink } from './use-key-in-link.ts';

beforeEach(() => history.replaceState(null, '', '/clubs/CDFGHJ'));

/** A link to the open page changes only the hash, which the browser announces a moment later. */
function followLink(hash) {
  const announced = new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
  return act(async () => {
    location.hash = hash;
    await announced;
  });
}

test('each key of the right name is used once, whether its link loads the page or finds it open', async () => {
  const onKey = vi.fn();
  await followLink('#member=first');
  const { rerender, unmount } = renderHook(() => useOnKeyInLink('member', (key) => onKey(key)));
  rerender();
  await followLink('#helper=other');
  await followLink('#member=second');
  unmount();
  await followLink('#member=late');
  expect(onKey.mock.calls).toEqual([['first'], ['second']]);
});

test('a key that is dropped leaves the address of its page', async () => {
  await followLink('#member=secret');
  dropKeyFromAddress();
  expect(location.href).toBe(`${location.origin}/clubs/CDFGHJ`);
});
