// The best-first searches in the page.
import type { Browser } from '@playwright/test';
import { DEFAULT_COLUMNS, makeCompareLink } from '../../src/study/views/comparison';
import { EXAMPLES } from '../../src/study/views/examples';
import { makeLink } from '../../src/study/views/link-fields';
import { MIDDLEGAMES } from './middlegames';
import { openPage, watchLongTasks } from './page';
import { reportTimes } from './report';

export async function benchCompare(browser: Browser, url: string): Promise<void> {
  const page = await openPage(browser, url);
  const fen = EXAMPLES.find(({ id }) => id === 'long-mate')?.fen;
  const start = performance.now();
  await page.goto(url + makeLink('analyse', { fen, algorithm: 'proof' }));
  await page.getByRole('button', { name: 'Play the defender' }).waitFor();
  reportTimes('The mate in 38 proved in the page', [performance.now() - start], 3000, 'worst');

  const budget = { unit: 'nodes', amount: 3_000_000 } as const;
  await page.goto(
    url + makeCompareLink({ fen: MIDDLEGAMES[0], moves: [], columns: DEFAULT_COLUMNS, budget }),
  );
  await page.locator('.compare-progress').waitFor();
  const reportLongTasks = await watchLongTasks(page);
  await page.locator('.compare-progress[data-status=finished]').waitFor({ timeout: 120_000 });
  const timeline = page.getByRole('slider');
  for (let notch = 980; notch > 0; notch -= 20) await timeline.fill(String(notch));
  await page.getByRole('button', { name: 'Play the timeline' }).click();
  await page.waitForTimeout(5000);
  await reportLongTasks('Tasks over 50 ms: four searches, then scrubbing');
  await page.close();
}
