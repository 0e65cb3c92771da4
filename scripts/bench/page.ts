// What a user feels on the Analyse screen, timed inside the page.
import type { Browser, Page } from '@playwright/test';
import { FIRST_GAME, MIDDLEGAMES } from './middlegames';
import { report, reportTimes } from './report';

export async function blankPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  // tsx wraps named functions in this helper, those sent to the page included.
  await page.addInitScript('globalThis.__name = (value) => value');
  // A new window of the browser builds its own toolbar, which takes both cores for a moment.
  await page.waitForTimeout(2000);
  return page;
}

export async function openPage(browser: Browser, url: string): Promise<Page> {
  const page = await blankPage(browser);
  await page.goto(url);
  await page.locator('[data-nodes]:not([data-nodes="0"])').first().waitFor();
  return page;
}

/** Milliseconds from a paste until depths 1 and 8 of `fen` have been painted. */
export function timePaste(
  page: Page,
  fen: string,
  depths = [1, 8],
  pasted = fen,
): Promise<number[]> {
  return page.evaluate(
    async ([shown, wanted, text]) => {
      const frame = () =>
        new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const rows = () =>
        document.querySelector('.play-board [data-fen]')?.getAttribute('data-fen') === shown
          ? document.querySelectorAll('[data-area=picture] .column').length
          : 0;
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      const start = performance.now();
      document
        .querySelector('#position')
        ?.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      const times = [];
      for (const depth of wanted) {
        while (rows() < depth) await new Promise((resolve) => setTimeout(resolve, 2));
        await frame();
        times.push(performance.now() - start);
      }
      return times;
    },
    [fen, depths, pasted] as const,
  );
}

/** Milliseconds from pressing Stop until the page last changed its status or node count. */
function timeStop(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const progress = document.querySelector('.progress');
    if (progress?.getAttribute('data-status') !== 'searching') throw new Error('Nothing to stop.');
    let lastChange = Infinity;
    const observer = new MutationObserver(() => (lastChange = performance.now()));
    observer.observe(progress, { attributes: true });
    const start = performance.now();
    document.querySelector<HTMLElement>('[aria-label=Stop]')?.click();
    await new Promise((resolve) => setTimeout(resolve, 300));
    observer.disconnect();
    return lastChange - start;
  });
}

/** Starts to watch for tasks over 50 ms, and returns the way to report them. */
export async function watchLongTasks(page: Page): Promise<(name: string) => Promise<void>> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  return async (name) => reportLongTasks(name, await tasks.jsonValue());
}

export function reportLongTasks(name: string, long: number[]): void {
  const measured = long.length > 0 ? `${long.length}, the longest ${Math.max(...long)} ms` : 'none';
  report(name, measured, 'none', long.length === 0);
}

/** Nothing has been read yet, little code has been compiled, and no time is given to settle. */
async function benchFirstPaste(
  browser: Browser,
  url: string,
  kind: string,
  text: string,
): Promise<void> {
  const page = await openPage(browser, url);
  const reportTasks = await watchLongTasks(page);
  const [first] = await timePaste(page, MIDDLEGAMES[0], [1, 8], text);
  await page.waitForTimeout(3000);
  report(
    `First depth after the first paste, of ${kind}`,
    `${first.toFixed(0)} ms`,
    'under 200 ms',
    first < 200,
  );
  await reportTasks(`Tasks over 50 ms after the first paste, of ${kind}`);
  await page.close();
}

export async function benchPage(browser: Browser, url: string): Promise<void> {
  await benchFirstPaste(browser, url, 'a FEN', MIDDLEGAMES[0]);
  await benchFirstPaste(browser, url, 'a game', FIRST_GAME);
  const page = await openPage(browser, url);
  await page.waitForTimeout(1000);
  const reportTasks = await watchLongTasks(page);
  const pastes = [];
  const stops = [];
  for (const fen of MIDDLEGAMES) {
    pastes.push(await timePaste(page, fen));
    await page.waitForTimeout(1000);
    stops.push(await timeStop(page));
  }
  reportTimes(
    'First depth on screen after a paste',
    pastes.map(([first]) => first),
    200,
    'worst',
  );
  reportTimes(
    'Depth 8, three lines, in middlegames',
    pastes.map(([, eighth]) => eighth),
    2000,
    'median',
  );
  reportTimes('Stop', stops, 50, 'worst');
  await reportTasks('Main-thread tasks over 50 ms');
  await page.close();
}
