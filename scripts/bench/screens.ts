// Every screen, loaded into a fresh page and then used.
import type { Browser, Page } from '@playwright/test';
import { makeLink } from '../../src/study/views/link-fields';
import { classicMoves, MIDDLEGAMES } from './middlegames';
import { blankPage, reportLongTasks } from './page';

interface Visit {
  /** Each round has other positions. */
  link: (round: number) => string;
  use: (page: Page) => Promise<unknown>;
}

const shown = (selector: string) => (page: Page) =>
  page.locator(selector).first().waitFor({ timeout: 120_000 });
const click = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const fenOf = (round: number): string => MIDDLEGAMES[round % MIDDLEGAMES.length];

async function step(page: Page): Promise<void> {
  await shown('[aria-label=Narration]')(page);
  for (let i = 0; i < 20; i++) await page.keyboard.press('ArrowRight', { delay: 50 });
}

export const VISITS: Record<string, Visit> = {
  Analyse: {
    link: (round) => makeLink('analyse', { fen: fenOf(round) }),
    use: (page) => page.waitForTimeout(5000),
  },
  'a review': {
    link: (round) => makeLink('analyse', { review: 1, moves: classicMoves(round) }),
    use: shown('[data-review=finished]'),
  },
  Compare: {
    link: (round) => makeLink('compare', { fen: fenOf(round), nodes: 300_000 }),
    use: shown('[data-ruled=true]'),
  },
  'Learn’s index': { link: () => '#/learn', use: shown('[aria-label=Lessons]') },
  'a lesson': { link: () => '#/learn/alpha-beta', use: step },
  'the stepper': { link: () => '#/learn/stepper?game=tictactoe&plies=2', use: step },
  Lab: {
    link: (round) => makeLink('lab/go-deep', { sample: 200, seed: round + 1 }),
    use: (page) => click(page, 'Start').then(() => shown('text=200 positions, finished')(page)),
  },
  'Lab’s processors': { link: () => '#/lab/lanes', use: shown('text=/Speed-up \\d/') },
  Databases: { link: () => '#/databases', use: shown('text=White mates in 16') },
};

/** By then a screen has drawn its first view. */
const LOADING_MS = 1000;

export async function benchScreens(browser: Browser, url: string): Promise<void> {
  for (const [name, { link, use }] of Object.entries(VISITS)) {
    const page = await blankPage(browser);
    await page.addInitScript(`globalThis.longTasks = [];
      new PerformanceObserver((list) => longTasks.push(...list.getEntries().map(({ duration }) => duration)))
        .observe({ type: 'longtask' });`);
    await page.goto(url + link(0));
    const taken = () => page.evaluate<number[]>('longTasks.splice(0)');
    await page.waitForTimeout(LOADING_MS);
    reportLongTasks(`Tasks over 50 ms: loading ${name}`, await taken());
    await use(page);
    await page.waitForTimeout(500);
    reportLongTasks(`Tasks over 50 ms: using ${name}`, await taken());
    await page.close();
  }
}
