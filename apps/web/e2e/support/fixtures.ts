import { test as base, expect } from '@playwright/test';
import { serverProcess } from './server-process.ts';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

/** Every test has a running game, and fails if a page throws or breaks the content policy. */
export const test = base.extend({
  settings: [{}, { scope: 'worker', option: true }],
  server: [
    async ({ settings }, use) => {
      const server = await serverProcess(settings);
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
  watchForFaults: async ({ server: _ }, use) => {
    const faults = [];
    await use((page) => {
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      return page;
    });
    expect(faults).toEqual([]);
  },
  page: ({ page, watchForFaults }, use) => use(watchForFaults(page)),
  /** Opens a page in a browser of its own, with its own cookies and storage. */
  newPhone: async ({ browser, baseURL, watchForFaults }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(await browser.newContext({ ...PHONE, baseURL, reducedMotion: 'reduce' }));
      return watchForFaults(await contexts.at(-1).newPage());
    });
    for (const context of contexts) await context.close();
  },
});

export { expect };
