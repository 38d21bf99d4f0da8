import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim();

export default defineConfig({
  testDir: 'e2e',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // Only there to stop a hang: no test measures time.
  timeout: 400_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 30_000, screenshot: 'only-on-failure', launchOptions: { executablePath } },
});
