import { plyscope } from '../test/support/cli';
import { BOTVINNIK, randomPositions } from '../test/support/positions';
import {
  button,
  depthRows,
  expect,
  expectBoard,
  finished,
  link,
  region,
  skipUnlessLong,
  test,
} from './app';

const SEARCHES = ['alphabeta', 'bstar', 'proof', 'alphabeta&engine=stockfish', 'conspiracy'];
const ELSEWHERE = ['learn/horizon?step=99', 'lab/go-deep', 'databases', 'databases/book', 'learn'];

function routeOf(fen, i) {
  if (i % 7 === 3) return `#/compare?fen=${encodeURIComponent(fen)}`;
  if (i % 4 === 1) return `#/${ELSEWHERE[(i >> 2) % ELSEWHERE.length]}`;
  return link(fen, `algorithm=${SEARCHES[i % SEARCHES.length]}`).slice(2);
}

test('200 quick changes leave no stale result, no stray worker and no growth', async ({ page }) => {
  skipUnlessLong();
  test.slow();
  const devtools = await page.context().newCDPSession(page);
  const fens = randomPositions(7, 100);
  const settled = link(BOTVINNIK, 'depth=5&lines=1');
  const [result] = plyscope(['analyse', BOTVINNIK, '--depth', '5', '--json']).records.slice(-1);
  await page.goto(settled);

  async function hundredChanges() {
    await page.evaluate(async (routes) => {
      for (const [i, route] of routes.entries()) {
        location.hash = route;
        // From before a worker has started to after its first answers.
        await new Promise((done) => setTimeout(done, [0, 20, 150][i % 3]));
      }
    }, fens.map(routeOf));
    await page.goto(settled);
    await expectBoard(page, BOTVINNIK);
    await finished(page);
    await expect(depthRows(page)).toHaveCount(5);
    await expect(depthRows(page).first()).toContainText(`${(result.score.cp / 100).toFixed(2)}`);
    await page.goto('./#/compare?nodes=900000000&a=probe&b=proof');
    await expect(region(page, 'Probe alone')).toContainText('Best guess');
    await page.goto('./#/learn');
    await expect(page.getByRole('list', { name: 'Lessons' })).toBeVisible();
    // Compare keeps its two, to be found as it was left.
    await expect.poll(() => page.workers().length).toBe(2);
  }

  async function holdings() {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    return { bytes: usedSize + backingStorageSize, nodes, jsEventListeners };
  }

  // The first hundred also load each screen's code.
  await hundredChanges();
  const first = await holdings().then(holdings).then(holdings);
  await hundredChanges();
  // Asked again, as a closed worker takes more than one collection.
  for (const measure of Object.keys(first))
    await expect
      .poll(async () => (await holdings())[measure], measure)
      .toBeLessThan(1.2 * first[measure]);
});

test('with all storage blocked, every screen works or says why', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
  });
  await page.goto(link(BOTVINNIK, 'depth=3'));
  await finished(page);
  await button(page, 'Theme').click();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.goto('./#/sequence');
  await expect(page.getByRole('alert')).toContainText('storage');

  await page.goto('./#/lab/go-deep?depth=2&sample=5');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert').last()).toContainText('storage');
  await button(page, 'Go on without saving').click();
  await expect(region(page, 'Run')).toContainText('5 of 5 positions, finished');

  await page.goto('./#/databases/book?depth=1&size=8');
  await button(page, 'Grow').click();
  await expect(region(page, 'Book tree')).toContainText('9 positions expanded');
  await expect(page.getByText(/storage/)).toBeVisible();
});

test('a search and a run go on in a hidden tab, where no frame is drawn', async ({ page }) => {
  await page.addInitScript(() => {
    const draw = requestAnimationFrame;
    const waiting = [];
    window.setHidden = (hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      window.requestAnimationFrame = hidden ? (call) => waiting.push(call) : draw;
      document.dispatchEvent(new Event('visibilitychange'));
      if (!hidden) waiting.splice(0).forEach((call) => draw(call));
    };
  });
  await page.goto('./#/lab/go-deep?depth=6&sample=30');
  await button(page, 'Start').click();
  await page.evaluate(() => window.setHidden(true));
  const working = (name) => page.workers().filter((worker) => worker.url().includes(name)).length;
  await expect.poll(() => working('lane')).toBeGreaterThan(0);
  await page.goto(link(BOTVINNIK, 'depth=7'));
  await expect.poll(() => working('lane')).toBe(0);
  await expect(depthRows(page)).toHaveCount(7);
  await page.evaluate(() => window.setHidden(false));
  await finished(page);
  await page.getByRole('link', { name: 'Lab' }).click();
  await expect(region(page, 'Run')).toContainText('30 of 30 positions, finished');
});

test('a chart that fails leaves the rest of the page, and can be tried again', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.broken = true;
    HTMLCanvasElement.prototype.getContext = function (...given) {
      if (window.broken) throw new Error('No graphics memory.');
      return getContext.apply(this, given);
    };
  });
  await page.goto(link(BOTVINNIK, 'depth=4'));
  await expect(page.getByRole('alert')).toContainText('could not be drawn: No graphics memory.');
  await expect(depthRows(page)).toHaveCount(4);
  await expect(region(page, 'Evaluation by depth').locator('[data-series]').first()).toBeVisible();
  await page.evaluate(() => (window.broken = false));
  await button(page, 'Try again').click();
  await expect(region(page, 'Search tree').locator('canvas')).toBeVisible();
});
