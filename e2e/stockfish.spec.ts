import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { plyscope } from '../test/support/cli';
import { BOTVINNIK } from '../test/support/positions';
import {
  button,
  depthRows,
  download,
  expect,
  finished,
  headline,
  link,
  paste,
  region,
  seriousFindings,
  skipUnlessLong,
  test,
  type,
} from './app';

const ITALIAN = 'r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4';

const choose = (page, search) => page.getByLabel('Algorithm').selectOption(search);
const status = (page) => page.locator('.progress');
const opinionPoints = (page) => page.locator('[data-opinion] rect');
const csvOf = async (page, panel) =>
  String(await download(page, panel, 'Save data as CSV'))
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(','));
const recordsOf = (fen, ...options) =>
  plyscope(['analyse', fen, '--engine=stockfish', '--json', ...options]).records;
const stockfishWorker = (page) =>
  page.workers().find((worker) => worker.url().includes('stockfish'));

test('Stockfish loads only when chosen, fills the panels, and says it has no tree', async ({
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(link(ITALIAN, 'depth=7'));
  await finished(page);
  expect(requests.filter((url) => url.includes('stockfish'))).toEqual([]);

  await choose(page, 'stockfish');
  await expect(region(page, 'Search tree')).toContainText('Stockfish has no tree to show');
  await expect(depthRows(page)).toHaveCount(7);
  await expect(region(page, 'Completed depths')).toContainText('Stockfish');
  await expect(page).toHaveURL(/engine=stockfish/);

  await type(page, 'What about this move?', 'Bxf7+');
  await expect(page.locator('[data-series="Bxf7+"] .point')).toHaveCount(7);
  await expect(page.getByRole('list', { name: 'Candidate moves' }).locator('li')).toHaveCount(4);
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, 'Show Plyscope’s tree').click();
  await expect(region(page, 'Search tree')).toContainText('at depth 7');
  await expect.poll(() => stockfishWorker(page)).toBeUndefined();
});

test('switching engines and positions in mid-search leaves nothing stale', async ({ page }) => {
  skipUnlessLong();
  await page.goto(link(BOTVINNIK, 'lines=1&depth=18'));
  for (const wait of [0, 5, 30, 100, 300, 0, 600, 10]) {
    await choose(page, 'stockfish');
    await page.waitForTimeout(wait);
    await choose(page, wait % 20 ? 'bstar' : 'alphabeta');
  }
  await page.goto(link(BOTVINNIK, 'lines=1&engine=stockfish'));
  await expect(depthRows(page).nth(5)).toBeVisible();
  for (const fen of [ITALIAN, BOTVINNIK, ITALIAN, BOTVINNIK]) await paste(page, fen);
  await page.goto(link(ITALIAN, 'lines=1&engine=stockfish&depth=12'));
  await expect(depthRows(page)).toHaveCount(12);
  await finished(page);

  const shown = (await csvOf(page, 'depths'))
    .slice(1)
    .map(([, move, cp, , nodes]) => [move, +cp, +nodes]);
  const expected = recordsOf(ITALIAN, '--depth=12').slice(0, -1);
  expect(shown).toEqual(expected.map(({ bestMove, score, nodes }) => [bestMove, score.cp, nodes]));
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('Stockfish pauses, resumes with no depth lost or repeated, and stops', async ({ page }) => {
  await page.goto(link(ITALIAN, 'engine=stockfish'));
  await expect(depthRows(page).nth(5)).toBeVisible();
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press(' ');
  await expect(status(page)).toHaveAttribute('data-status', 'paused');
  // A depth that was on its way still arrives.
  await page.waitForTimeout(500);
  const held = await depthRows(page).count();
  await page.waitForTimeout(1500);
  await expect(depthRows(page)).toHaveCount(held);
  await button(page, 'Resume').click();
  await expect(depthRows(page).nth(held)).toBeAttached();
  await button(page, 'Stop').click();
  await expect(status(page)).toHaveAttribute('data-status', 'stopped');
  const depths = (await csvOf(page, 'depths')).slice(1).map(([depth]) => +depth);
  expect(depths).toEqual(depths.map((_, i) => i + 1));
});

test('a second opinion is drawn, linked and exported, and follows the position', async ({
  page,
}) => {
  skipUnlessLong();
  await page.goto(link(BOTVINNIK, 'depth=6'));
  await button(page, 'Second opinion').click();
  await expect(opinionPoints(page)).toHaveCount(6);
  await expect(page).toHaveURL(/opinion=stockfish/);
  await paste(page, ITALIAN);
  await expect(page).toHaveURL(/r1bqk1nr/);
  await finished(page);
  await expect(opinionPoints(page)).toHaveCount(6);
  const rows = await csvOf(page, 'evaluation by depth');
  expect(rows.filter((row) => row.at(-1) === 'Stockfish').map((row) => +row[3])).toEqual(
    recordsOf(ITALIAN, '--depth=6')
      .slice(0, -1)
      .map(({ score }) => score.cp),
  );
  expect(String(await download(page, 'evaluation by depth', 'Save as SVG'))).toContain(
    '>Stockfish<',
  );

  await page.reload();
  await expect(opinionPoints(page)).toHaveCount(6);
  await button(page, 'Second opinion').click();
  await expect(opinionPoints(page)).toHaveCount(0);
  await expect.poll(() => stockfishWorker(page)).toBeUndefined();
});

for (const file of ['wasm', 'js']) {
  test(`a lost .${file} file is reported, and a second try works`, async ({ page, context }) => {
    await context.route(`**/stockfish/*.${file}`, (route) => route.fulfill({ status: 404 }));
    await page.goto(link(ITALIAN, 'depth=5&opinion=stockfish'));
    await expect(page.getByRole('alert')).toContainText(
      /could not be loaded.*Press Second opinion/,
    );
    await expect(depthRows(page)).toHaveCount(5);
    await choose(page, 'stockfish');
    await expect(page.getByRole('alert')).toContainText(/could not be loaded.*Press Restart/);
    await context.unrouteAll();
    await button(page, 'Restart').click();
    await expect(depthRows(page)).toHaveCount(5);
  });
}

test('a Stockfish worker that vanishes is replaced', async ({ page }) => {
  await page.goto(link(ITALIAN, 'engine=stockfish'));
  await expect(depthRows(page).nth(2)).toBeVisible();
  await stockfishWorker(page).evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('alert')).toContainText('stopped answering');
  await expect(headline(page)).toContainText('at depth');
});

test('it works from a host that knows no .wasm, under a sub-path', async ({ context }) => {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
  const host = createServer(async ({ url }, response) => {
    const path = /^\/my%20class\/(.+)/.exec(url)?.[1];
    const body = await readFile(`dist/web/${path}`).catch(() => null);
    const type = types[extname(url)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    const page = await context.newPage();
    await page.goto(
      `http://127.0.0.1:${host.address().port}/my%20class/index.html#/analyse?engine=stockfish&depth=5&show=depths`,
    );
    await expect(depthRows(page)).toHaveCount(5);
  } finally {
    host.close().closeAllConnections();
  }
});

const comparison = (budget) =>
  `./#/compare?fen=${encodeURIComponent(ITALIAN)}&${budget}&a=alphabeta&b=alphabeta`;

test('in Compare, Stockfish gives the same answer on a budget of nodes, paused or not', async ({
  page,
}) => {
  skipUnlessLong();
  await page.goto(comparison('nodes=1000000'));
  await page.getByLabel('Search 2').selectOption('stockfish');
  await expect(region(page, 'Stockfish')).toContainText('so far');
  await button(page, 'Pause').click();
  await expect(region(page, 'Alpha-beta')).toContainText('Starts after Stockfish');
  await button(page, 'Resume').click();
  await expect(page.locator('.compare-progress')).toHaveAttribute('data-status', 'finished');

  const expected = recordsOf(ITALIAN, '--nodes=1000000').slice(0, -1);
  await expect(region(page, 'Summary')).toContainText('1,000,000 nodes');
  await button(page, 'Against effort').click();
  const rows = await csvOf(page, 'value and move against effort');
  const own = rows.filter(([search]) => search === 'Stockfish');
  expect(own.map(([, depth, nodes]) => [+depth, +nodes])).toEqual(
    expected.map(({ depth, nodes }) => [depth, nodes]),
  );
  await expect(region(page, 'Stockfish')).toContainText('Stockfish has no tree to show');
  expect(await seriousFindings(page)).toEqual([]);
});

test('in Compare, a budget of time ends, also after a change of engine in mid-search', async ({
  page,
}) => {
  skipUnlessLong();
  await page.goto(comparison('time=500'));
  for (const search of ['stockfish', 'bstar', 'stockfish'])
    for (const column of '12') await page.getByLabel(`Search ${column}`).selectOption(search);
  await expect(page.locator('.compare-progress')).toHaveAttribute('data-status', 'finished');
  await expect(page.locator('.results tbody tr')).toContainText(
    Array(2).fill(/to depth \d+Ran out of budget/),
  );
  await expect.poll(() => page.workers().length, { timeout: 60_000 }).toBe(0);
});
