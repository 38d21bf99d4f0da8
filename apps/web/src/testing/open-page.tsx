import '@testing-library/jest-dom/vitest';
import { cleanup, render } from '@testing-library/react';
import { onTestFinished, vi } from 'vitest';
import { setStage } from './stage.ts';

let closeLastPage = () => {};

/** Draws the whole app afresh, as a load of the page would, on a stage with no server. Storage lasts for one test. */
export async function openPage(staging = {}) {
  closeLastPage();
  vi.resetModules();
  const stage = setStage(staging);
  // Every browser has this, and happy-dom does not.
  globalThis.isSecureContext ??= true;
  const { App } = await import('../app/app.tsx');
  const { queryClient } = await import('../play/server/trpc.ts');
  render(<App />);
  // The app changes of its own accord, as answers come, and the tests wait for what they expect.
  globalThis.IS_REACT_ACT_ENVIRONMENT = false;
  closeLastPage = () => {
    cleanup();
    queryClient.clear();
  };
  onTestFinished(() => {
    closeLastPage();
    localStorage.clear();
  });
  return stage;
}
