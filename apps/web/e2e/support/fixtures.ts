import { test as base } from './browsers.ts';
import { serverProcess } from './server-process.ts';

export { expect } from '@playwright/test';
export { PHONE } from './browsers.ts';

/** Tests of what is shipped. They share a running `texas42 serve`, whose deals nobody can choose. */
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
});
