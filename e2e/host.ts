import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { BOTVINNIK } from '../test/support/positions';
import { test as base, button, expect, link } from './app';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};
const VIEW = link(BOTVINNIK, 'depth=3');

/** A plain host with the app under a sub-path. A new release renames Compare's chunk. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright requires a destructured first argument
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

export async function visit(page) {
  await page.goto(VIEW);
  await button(page, 'Keys and help').click();
  await expect(page.getByRole('dialog')).toContainText('Ready to work offline.');
  await page.keyboard.press('Escape');
}
