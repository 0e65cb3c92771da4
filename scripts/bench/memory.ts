// Memory through ten minutes of search without a limit. Reads /proc, so Linux only.
import { readFileSync } from 'node:fs';
import type { Browser } from '@playwright/test';
import { MIDDLEGAMES } from './middlegames';
import { openPage, timePaste, watchLongTasks } from './page';
import { report } from './report';

const MINUTES = 10;
const SAMPLES_A_MINUTE = 12;

/** The resident size of the largest renderer: the page with its workers, and Chromium's own code. */
async function residentMegabytes(browser: Browser): Promise<number> {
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

export async function benchMemory(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser, url);
  await timePaste(page, MIDDLEGAMES[1], [1]);
  const reportLongTasks = await watchLongTasks(page);
  const peaks = [];
  for (let minute = 0; minute < MINUTES; minute++) {
    let peak = 0;
    for (let sample = 0; sample < SAMPLES_A_MINUTE; sample++) {
      await page.waitForTimeout(60_000 / SAMPLES_A_MINUTE);
      peak = Math.max(peak, await residentMegabytes(browser));
    }
    peaks.push(peak);
  }
  console.log(
    `        MB, each minute's peak: ${peaks.join(' ')}; ${await page.locator('.progress').innerText()}`.replace(
      /\n/g,
      ' ',
    ),
  );
  const [early, late] = [peaks.slice(0, MINUTES / 2), peaks.slice(MINUTES / 2)].map((half) =>
    Math.max(...half),
  );
  report(
    'Peak memory in ten minutes',
    `${Math.max(early, late)} MB`,
    '< 500 MB',
    Math.max(early, late) < 500,
  );
  report(
    'Peak of the second half over the first',
    (late / early).toFixed(2),
    'level (≤ 1.1)',
    late / early <= 1.1,
  );
  await reportLongTasks('Main-thread tasks over 50 ms');
  await page.close();
}
