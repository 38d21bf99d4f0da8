import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

// The shell is the same engine without the browser around it, and opens pages much sooner.
const executablePath =
  process.env.CHROMIUM ??
  execSync('command -v chromium-headless-shell || command -v chromium', { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  fullyParallel: true,
  workers: '100%',
  forbidOnly: true,
  reporter: [['list'], ['./e2e/support/replay-reporter.ts']],
  // Only there to stop a hang: no test measures time. They allow for a busy machine that is several times slower.
  timeout: 900_000,
  expect: { timeout: 120_000 },
  use: { actionTimeout: 120_000, screenshot: 'only-on-failure', launchOptions: { executablePath } },
});
