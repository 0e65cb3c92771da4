// Takes the README's picture from the built app.
import { DEFAULT_SETTINGS, makeAnalyseLink } from '../src/study/views/analyse-link';
import { EXAMPLES } from '../src/study/views/examples';
import { withBrowser } from './served-app';

await withBrowser(async (browser, url) => {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  const settings = { ...DEFAULT_SETTINGS, ...EXAMPLES[1].settings, depth: 16 };
  const view = {
    fen: EXAMPLES[1].fen,
    moves: [],
    ply: 0,
    settings,
    pinned: [],
    flipped: false,
    selection: null,
  };
  await page.goto(url + makeAnalyseLink(view));
  await page.locator('[data-status=finished]').waitFor({ timeout: 120_000 });
  await page.locator('[data-trust]:not([data-trust=checking])').waitFor({ timeout: 120_000 });
  await page.screenshot({ path: 'docs/analyse.png' });
});
