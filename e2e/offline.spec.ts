import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { BOTVINNIK } from '../test/support/positions';
import { test as base, button, depthRows, expect, finished, link } from './app';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const VIEW = link(BOTVINNIK, 'depth=3');

/** A plain host with the app under a sub-path. A new release renames Compare's chunk. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  host: async ({}, use) => {
    const host = { url: '', up: true, released: false };
    const server = createServer(async (request, response) => {
      if (!host.up) return request.destroy();
      const path = request.url.replace('/course/plyscope/', '').split('?')[0] || 'index.html';
      try {
        if (host.released && path.includes('CompareScreen-')) throw new Error('Gone');
        let body = await readFile(`dist/web/${path.replace('CompareNew-', 'CompareScreen-')}`);
        if (host.released && path === 'sw.js')
          body = String(body).replaceAll('CompareScreen-', 'CompareNew-');
        response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
        response.setHeader('Cache-Control', 'no-store').end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.url = `http://localhost:${server.address().port}/course/plyscope/`;
    await use(host);
    server.close().closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
  serviceWorkers: 'allow',
});

async function visit(page) {
  await page.goto(VIEW);
  await button(page, 'Keys and help').click();
  await expect(page.getByRole('dialog')).toContainText('Ready to work offline.');
  await page.keyboard.press('Escape');
}

test('after one visit, every screen, worker and engine works offline', async ({ page, host }) => {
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
});

test('a new version reloads only the tab that asks, and the others keep working', async ({
  page,
  context,
  host,
}) => {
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
