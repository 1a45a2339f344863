import { defineConfig } from '@playwright/test';
import { chromiumOptions } from '../browser/browsers.js';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: '../../test-results/package',
  reporter: 'list',
  forbidOnly: true,
  workers: 1,
  timeout: 120_000,
  use: { browserName: 'chromium', launchOptions: chromiumOptions },
});
