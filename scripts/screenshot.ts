// Takes the README's pictures from the built app.
import { EXAMPLES } from '../src/study/views/examples';
import { makeLink } from '../src/study/views/link-fields';
import { classicMoves } from './bench/middlegames';
import { withBrowser } from './served-app';

const { fen } = EXAMPLES[1];
const FINISHED = ['.progress[data-status=finished]', '[data-trust]:not([data-trust=checking])'];

/** Each one's link, and what it waits for. */
const PICTURES: Record<string, [string, string[]]> = {
  analyse: [makeLink('analyse', { fen, depth: 16 }), FINISHED],
  review: [
    makeLink('analyse', {
      moves: classicMoves(1),
      white: 'Anderssen',
      black: 'Dufresne',
      ply: 40,
      depth: 12,
    }),
    ['[data-review=finished]', ...FINISHED],
  ],
  compare: [makeLink('compare', { fen, nodes: 300_000 }), ['[data-ruled=true]']],
  learn: ['#/learn/alpha-beta?step=9', ['[aria-label=Narration]']],
};

await withBrowser(async (browser, url) => {
  for (const [name, [link, awaited]] of Object.entries(PICTURES)) {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 810 },
      serviceWorkers: 'block',
    });
    await page.goto(url + link);
    for (const selector of awaited) await page.locator(selector).waitFor({ timeout: 120_000 });
    await page.waitForTimeout(500);
    await page.screenshot({ path: `docs/${name}.png` });
    await page.close();
  }
});
