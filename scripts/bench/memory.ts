// Memory through ten minutes of use. Reads /proc, so Linux only.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { MIDDLEGAMES } from './middlegames';
import { openPage, timePaste } from './page';
import { report, reportAside } from './report';
import { residentMegabytes } from './resident';
import { VISITS } from './screens';

const MINUTES = 10;
const SAMPLE_MS = 1000;

/** `use` is called again and again, until the time is up. */
async function watch(browser: Browser, page: Page, use: (turn: number) => Promise<unknown>) {
  const peaks = Array<number>(MINUTES).fill(0);
  const start = performance.now();
  const minute = (): number => Math.floor((performance.now() - start) / 60_000);
  const sample = async (): Promise<void> => {
    for (let now = 0; now < MINUTES; now = minute()) {
      peaks[now] = Math.max(peaks[now], await residentMegabytes(browser));
      await sleep(SAMPLE_MS);
    }
  };
  const work = async (): Promise<void> => {
    for (let turn = 0; minute() < MINUTES; turn++) await use(turn);
  };
  await Promise.all([sample(), work()]);
  await page.close();
  const [early, late] = [peaks.slice(0, MINUTES / 2), peaks.slice(MINUTES / 2)].map((half) =>
    Math.max(...half),
  );
  const peak = Math.max(early, late);
  reportAside('Each minute’s peak, in MB', peaks.join(' '));
  report('Peak memory in ten minutes', `${peak} MB`, '< 500 MB', peak < 500);
  const growth = late / early;
  report(
    'Peak of the second half over the first',
    growth.toFixed(2),
    'level (≤ 1.1)',
    growth <= 1.1,
  );
}

/** One search without a limit. */
export async function benchMemory(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser, url);
  await timePaste(page, MIDDLEGAMES[1], [1]);
  await watch(browser, page, () => sleep(SAMPLE_MS));
}

/** Every screen in turn, in one page that is never reloaded. */
export async function benchMixedUse(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser, url);
  const visits = Object.values(VISITS);
  await watch(browser, page, async (turn) => {
    const { link, use } = visits[turn % visits.length];
    await page.goto(url + link(Math.floor(turn / visits.length)));
    await use(page);
  });
}
