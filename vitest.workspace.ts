import { defaultServerConditions } from 'vite';
import type { TestProjectInlineConfiguration } from 'vitest/config';

const conditions = ['@42/source', ...defaultServerConditions.filter((condition) => condition !== 'module')];
const setupFiles = [`${import.meta.dirname}/tooling/fuzzing/fast-check.ts`];

const project = (root: string, test = {}): TestProjectInlineConfiguration => ({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  // A global set-up is loaded in this one.
  environments: { __vitest__: { resolve: { conditions } } },
  test: { name: root.split('/')[1], root, include: ['src/**/*.test.{ts,tsx}'], setupFiles, ...TIMEOUTS, ...test },
});

// Only there to stop a hang: no test measures time.
const TIMEOUTS = { testTimeout: 600_000, hookTimeout: 300_000, expect: { poll: { timeout: 180_000 } } };

const BLANK_DATABASE = `${import.meta.dirname}/apps/server/src/testing/blank-database.ts`;

// Test files that share their modules need not each load the code again, and wait for it to be optimised.
const SHARED_MODULES = { isolate: false };

/** These open no test server, so a run on PostgreSQL would only repeat what `npm test` has shown. */
const SAME_ON_ANY_DATABASE = ['embedded', 'pool', 'simulation', 'strategies', 'word-filter'].map(
  (name) => `**/${name}.test.ts`,
);

export default [
  project('packages/engine', SHARED_MODULES),
  project('packages/room', SHARED_MODULES),
  project('packages/tournament', SHARED_MODULES),
  project('packages/protocol', SHARED_MODULES),
  project('apps/server', {
    ...SHARED_MODULES,
    globalSetup: BLANK_DATABASE,
    // Several nodes need a real PostgreSQL, which `npm run test:postgres` starts.
    exclude: process.env.TEST_DATABASE_URL ? SAME_ON_ANY_DATABASE : ['**/*.postgres.test.ts'],
  }),
  project('apps/cli', { globalSetup: BLANK_DATABASE }),
  project('apps/web', { environment: 'happy-dom', include: ['src/**/*.test.ts'] }),
  project('apps/web', {
    name: 'components',
    include: ['src/**/*.test.tsx'],
    environment: 'happy-dom',
    // Nothing is laid out here, so no domino can fly.
    environmentOptions: { happyDOM: { settings: { device: { prefersReducedMotion: 'reduce' } } } },
    // Each test loads the app afresh, so the libraries need be loaded only once.
    isolate: false,
  }),
];
