// Runs the browser tests against the built app. Arguments go to Playwright.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findBrowser } from './browser';
import { withServedApp } from './served-app';

const options = process.argv.slice(2);
const isWatched = options.some((option) => /^--(headed|debug|ui)/.test(option));
// The full browser builds a window and its toolbar for every test, even when headless.
const browser = findBrowser({ headlessShell: !isWatched });
process.exitCode = await withServedApp(async (url) => {
  const env = { ...process.env, PLYSCOPE_BROWSER: browser, PLYSCOPE_URL: url };
  const command = ['node_modules/@playwright/test/cli.js', 'test', ...options];
  const [status] = (await once(
    spawn(process.execPath, command, { env, stdio: 'inherit' }),
    'exit',
  )) as [number | null];
  return status ?? 1;
});
