// The stepper on the largest tree that it takes, timed inside the page.
import type { Browser, Page } from '@playwright/test';
import { seededRandom } from '../../src/engine/game/random';
import { ALGORITHM_IDS } from '../../src/engine/search/algorithms';
import { MAX_NODES } from '../../src/study/notation/tree/written';
import { reportAside, reportTimes } from './report';

const WIDTH = 7;
const STEPS = 100;
const FRAME_MS = 16;

/** A tree of exactly `MAX_NODES`, filled level by level. */
function largestTree(): string {
  const random = seededRandom(1);
  const text = (index: number): string => {
    const children = Array.from({ length: WIDTH }, (_, i) => index * WIDTH + i + 1).filter(
      (child) => child < MAX_NODES,
    );
    return children.length > 0 ? `(${children.map(text).join(' ')})` : String(random.below(13));
  };
  return text(0);
}

/** Milliseconds until a link's tree has been read, searched and painted. */
function timeOpening(page: Page, link: string): Promise<number> {
  return page.evaluate(async (hash) => {
    const start = performance.now();
    location.hash = hash;
    await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, link);
}

/** Each key is pressed as a frame begins, and timed until the main thread has painted that frame. */
function timeSteps(page: Page): Promise<number[]> {
  return page.evaluate(async (most) => {
    const slider = document.querySelector<HTMLInputElement>('[aria-label=Step]');
    if (!slider) throw new Error('The stepper did not open.');
    const times = [];
    for (let step = 1; step <= Math.min(most, Number(slider.max)); step++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
      await Promise.resolve();
      if (slider.valueAsNumber !== step) throw new Error('The step was not drawn in its frame.');
      await new Promise((resolve) => setTimeout(resolve));
      times.push(performance.now() - start);
    }
    return times;
  }, STEPS);
}

/** Reads the main thread's processor time, which other programs disturb far less than the clock. */
async function threadClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
}

export async function benchStepper(browser: Browser, url: string): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
  });
  await page.goto(`${url}#/learn/stepper`);
  await page.getByRole('slider', { name: 'Step' }).waitFor();
  const threadTime = await threadClock(page);
  const tree = encodeURIComponent(largestTree());
  for (const searches of [...ALGORITHM_IDS, 'alphabeta&b=minimax']) {
    const opening = await timeOpening(page, `#/learn/stepper?tree=${tree}&a=${searches}`);
    await page
      .getByRole('img', { name: `${MAX_NODES} nodes` })
      .first()
      .waitFor();
    const name = searches.replace('&b=', ' beside ');
    const before = await threadTime();
    const start = performance.now();
    const times = await timeSteps(page);
    // This includes turning the lines into pixels, which other threads do.
    const rate = (1000 * times.length) / (performance.now() - start);
    const cost = ((await threadTime()) - before) / times.length;
    reportTimes(`A step of ${name}`, times, FRAME_MS, 'median');
    reportAside('Processor time of a step, main thread', `${cost.toFixed(1)} ms`);
    reportAside(
      'Steps drawn a second; opening the tree',
      `${rate.toFixed(0)}; ${opening.toFixed(0)} ms`,
    );
  }
  await page.close();
}
