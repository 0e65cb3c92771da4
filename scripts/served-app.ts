import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { type Browser, chromium } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './browser';

export const CLI = 'dist/cli/plyscope.js';

/** Serves the built app with `plyscope serve` for as long as `use` takes. */
export async function withServedApp<T>(
  use: (url: string) => Promise<T>,
  cli = CLI,
  flags: string[] = [],
): Promise<T> {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--no-open', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const lines = createInterface(server.stdout);
    const [line] = (await once(lines, 'line', { signal: AbortSignal.timeout(30_000) })) as [string];
    return await use(line.slice(line.indexOf('http')));
  } finally {
    server.kill();
  }
}

export async function withBrowser<T>(
  use: (browser: Browser, url: string) => Promise<T>,
): Promise<T> {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
  try {
    return await withServedApp((url) => use(browser, url));
  } finally {
    await browser.close();
  }
}
