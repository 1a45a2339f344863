import { defineConfig } from '@playwright/test';
import { chromiumOptions, firefoxOptions } from './browsers.js';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: '../../test-results',
  reporter: 'list',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { viewport: { width: 390, height: 664 } },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: chromiumOptions } },
    {
      name: 'firefox',
      use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: firefoxOptions },
    },
  ],
});
