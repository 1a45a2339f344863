import { defineConfig } from '@playwright/test';
import { chromiumOptions, firefoxOptions } from './browsers.js';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  // Caching the whole site is most of a short test's work, so a test that needs the worker asks for it.
  use: { viewport: { width: 390, height: 664 }, serviceWorkers: 'block' },
  projects: [
    {
      name: 'chromium',
      testMatch: '*.spec.js',
      testIgnore: ['firefox.spec.js', 'webkit.spec.js'],
      use: { browserName: 'chromium', launchOptions: chromiumOptions },
    },
    {
      name: 'firefox',
      testMatch: 'firefox.spec.js',
      use: { browserName: 'firefox', channel: 'moz-firefox', launchOptions: firefoxOptions },
    },
    { name: 'webkit', testMatch: 'webkit.spec.js', fullyParallel: false },
  ],
});
