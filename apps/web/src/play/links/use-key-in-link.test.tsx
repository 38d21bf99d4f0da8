import { act, renderHook } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { dropKeyFromAddress, useOnKeyInLink } from './use-key-in-link.ts';

function followLink(hash) {
  act(() => history.replaceState(null, '', `/clubs/CDFGHJ${hash}`));
}

test('each key of the right name is used once, whether its link loads the page or finds it open', () => {
  const onKey = vi.fn();
  followLink('#member=first');
  const { rerender, unmount } = renderHook(() => useOnKeyInLink('member', (key) => onKey(key)));
  rerender();
  followLink('#helper=other');
  followLink('#member=second');
  unmount();
  followLink('#member=late');
  expect(onKey.mock.calls).toEqual([['first'], ['second']]);
});

test('a key that is dropped leaves the address of its page', () => {
  followLink('#member=secret');
  dropKeyFromAddress();
  expect(location.href).toBe(`${location.origin}/clubs/CDFGHJ`);
});
