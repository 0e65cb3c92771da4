import { BOTVINNIK } from '../test/support/positions';
import { test as base, button, depthRows, expect, finished, link, skipUnlessLong } from './app';
import { test, visit } from './host';

test('after one visit, every screen, worker and engine works offline', async ({ page, host }) => {
  skipUnlessLong();
  await visit(page);
  await expect(page.getByText('A new version')).toHaveCount(0);
  host.up = false;
  await page.goto(`./?from=mail${link(BOTVINNIK, 'depth=4').slice(2)}`);
  await finished(page);
  await expect(depthRows(page)).toHaveCount(4);
  await page.goto(link(BOTVINNIK, 'depth=5&engine=stockfish'));
  await page.reload();
  await expect(depthRows(page)).toHaveCount(5);
  expect(
    await page.evaluate(
      async () => (await document.fonts.load('1em "Inter Variable"', 'αЖ')).length,
    ),
  ).toBe(2);
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(button(page, 'Presets')).toBeVisible();

  await page.goto('./#/learn/minimax?step=2');
  await page.reload();
  const step = page.getByRole('slider', { name: 'Step' });
  await expect(step).toHaveValue('2');
  await page.keyboard.press('PageDown');
  await expect(step).toHaveValue('3');

  await page.goto('./#/databases?fen=8/8/8/8/8/2k5/1R6/K7_w');
  await expect(page.getByText('White mates in 16').first()).toBeVisible();
  await page.goto('./#/lab/go-deep?depth=2&sample=5');
  await button(page, 'Start').click();
  await expect(page.getByText('5 of 5 positions, finished').first()).toBeVisible();
});

test('a new version reloads only the tab that asks, and the others keep working', async ({
  page,
  context,
  host,
}) => {
  skipUnlessLong();
  await visit(page);
  const other = await context.newPage();
  await visit(other);
  for (const tab of [page, other]) await tab.evaluate(() => (window.sameLoad = true));
  const sameLoad = (tab) => tab.evaluate(() => window.sameLoad === true);

  host.released = true;
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await button(other, 'Later').click();
  await expect(other.getByText('A new version')).toHaveCount(0);
  expect(await sameLoad(page)).toBe(true);

  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  expect(await sameLoad(page)).toBe(false);
  await other.getByRole('link', { name: 'Compare' }).click();
  await expect(button(other, 'Presets')).toBeVisible();
  expect(await sameLoad(other)).toBe(true);
});

base(
  'with no service worker, a screen that cannot be fetched says why',
  async ({ page, request }) => {
    for (const file of ['./', './sw.js'])
      expect((await request.get(file)).headers()['cache-control']).toBe('no-cache');
    await page.route('**/CompareScreen-*', (route) => route.abort());
    await page.goto('./#/compare');
    await expect(page.getByRole('alert')).toContainText('the network is down, or a new version');
  },
);
