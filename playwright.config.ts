// `scripts/browser-tests.ts` finds the browser, serves the app and sets these variables.
import { defineConfig } from '@playwright/test';
import { BROWSER_FLAGS } from './scripts/browser';

export default defineConfig({
  testDir: 'e2e',
  // A test leaves about half of two cores idle, waiting for its page.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 90_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.PLYSCOPE_URL,
    viewport: { width: 1440, height: 900 },
    // A service worker would copy the whole app in each test, and answer before `page.route`.
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: {
      executablePath: process.env.PLYSCOPE_BROWSER,
      // A machine without a GPU emulates one, which is slower than drawing without it.
      args: [...BROWSER_FLAGS, '--disable-gpu'],
    },
  },
});
