// Memory through ten minutes of search without a limit. Reads /proc, so Linux only.
import type { Browser } from '@playwright/test';
import { MIDDLEGAMES } from './middlegames';
import { openPage, timePaste, watchLongTasks } from './page';
import { report } from './report';
import { residentMegabytes } from './resident';

const MINUTES = 10;
const SAMPLES_A_MINUTE = 12;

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
