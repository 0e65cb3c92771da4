import { RETI } from '../test/support/positions';
import {
  button,
  download,
  expect,
  finished,
  firstView,
  region,
  seriousFindings,
  test,
  skipUnlessLong,
} from './app';
import { test as hosted, visit } from './host';

const THREADED = firstView(RETI, 'threads=2&lines=1');
const helpers = (page) => page.workers().filter((worker) => worker.url().includes('helper.worker'));

test('the lanes show Hyatt’s complaint, and a stretch opens with its subtree', async ({ page }) => {
  await page.goto('./#/lab/lanes');
  const lanes = region(page, 'Lanes of PVSplit');
  await expect(lanes).toContainText(
    /searched the new best move, \w+, while the other 15 stood idle/,
  );
  await expect(region(page, 'Lanes of EPVS').locator('[data-part=useful]')).toBeVisible();
  const [, processor, move] = /processor (\d+) searched the new best move, (\w+)/.exec(
    await lanes.textContent(),
  );
  await button(page, 'Show it').first().click();
  const said = region(page, 'Stretch').getByRole('status');
  await expect(said).toContainText(new RegExp(`^Processor ${processor} searched 12…${move} from`));
  await page.reload();
  await expect(region(page, 'Stretch').getByRole('img', { name: 'subtree' })).toBeVisible();
  await lanes.getByRole('group').press('ArrowDown');
  await expect(said).toContainText(`Processor ${Number(processor) + 1} made no node`);
  expect(String(await download(page, 'lanes of pvsplit', 'SVG'))).toContain('data-part="wasted"');
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByLabel('Processors', { exact: true }).fill('300');
  await expect(page.getByRole('alert')).toContainText('from 1 to 256');
  await expect(page).not.toHaveURL(/span=/);
});

test('Lab measures speed-ups, and each leads to its lanes', async ({ page }) => {
  await page.goto('./#/lab/parallel?sample=2&depth=3&processors=1,16&methods=pvsplit,ybw');
  await button(page, 'Start').click();
  await expect(page.getByText('2 of 2 positions, finished').first()).toBeVisible();
  await expect(page.locator('.findings-line')).toContainText('the published 5.2');
  const link = page.getByRole('table', { name: 'Each position' }).getByRole('link').last();
  const speedup = await link.textContent();
  await link.click();
  await expect(region(page, 'Lanes of Young Brothers Wait')).toContainText(
    `Speed-up ${speedup} on 16`,
  );
});

test('two threads search in Analyse, and one that dies costs a message', async ({ page }) => {
  await page.goto(THREADED);
  await expect(region(page, 'Summary')).toContainText('2 threads, not repeatable');
  await expect.poll(() => helpers(page).length).toBe(1);
  await button(page, 'Stop').click();
  await expect(page.locator('.progress')).toHaveAttribute('data-status', 'stopped');

  await page.route('**/search.worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      body: (await response.text()).replace('helper.worker', 'gone'),
    });
  });
  await page.goto(firstView(RETI, 'threads=3&lines=1&depth=13'));
  await page.reload();
  await expect(page.getByText('A helper thread died')).toBeVisible();
  await finished(page);
});

hosted(
  'on a static host one thread searches, until the service worker has isolated the page',
  async ({ page }) => {
    skipUnlessLong();
    await visit(page);
    await page.goto(`${THREADED}&depth=12`);
    await expect(page.getByText('Until then, one thread searches.')).toBeVisible();
    await expect(region(page, 'Summary')).not.toContainText('threads');
    await button(page, 'Reload').click();
    await expect(region(page, 'Summary')).toContainText('2 threads');
    await expect.poll(() => helpers(page).length).toBe(1);
  },
);
