import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';

/** The resident size of the largest renderer: the page with its workers, and Chromium's own code. */
export async function residentMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) =>
      Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]),
    );
  return Math.round(Math.max(...sizes) / 1024);
}
