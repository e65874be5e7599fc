import { defineConfig } from '@playwright/test';

// Workers read this file again and inherit the value, so each run has one folder and two runs can go at once.
process.env.BROWSER_RUN ??= String(process.pid);

export default defineConfig({
  testDir: 'test/browser',
  globalSetup: './test/browser/global-setup.ts',
  outputDir: `test-results/${process.env.BROWSER_RUN}`,
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // No test measures speed, so these only have to end one that hangs.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.REMINIS_ADDRESS,
    actionTimeout: 20_000,
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream'],
    },
  },
});
