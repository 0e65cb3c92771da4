// The club player's journey, and a look at each other screen, in an ordinary Firefox. Playwright
// drives only its own build, so this uses Puppeteer.
import puppeteer, { type Page } from 'puppeteer-core';
import { findFirefox } from './browser';
import { withServedApp } from './served-app';
import { check, tally } from './tally';

/** Légal's mate. */
const GAME = '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#';

function stepsOn(page: Page, url: string): Record<string, () => Promise<unknown>> {
  const shows = (text: string) =>
    page.waitForFunction((own) => document.body.textContent.includes(own), {}, text);
  const click = (name: string) => page.locator(`button::-p-text("${name}")`).click();
  const enter = async (box: string, text: string): Promise<void> => {
    await page.locator(box).click();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  const open = (route: string) => page.evaluate((own) => (location.hash = own), route);
  return {
    'opens searching': () => page.goto(url).then(() => shows('at depth')),
    'takes a game': () => enter('#position', GAME).then(() => shows('Checkmate')),
    'goes to a move, and gives a verdict': () => click('g6').then(() => shows('White is')),
    'scores my move': async () => {
      await enter('[aria-label="What about this move?"]', 'a3');
      await page.waitForSelector('[data-series=a3] .point');
    },
    'asks Stockfish': () => click('Second opinion').then(() => shows('Stockfish: ')),
    'proves a mate': async () => {
      await click('Bxd1');
      await click('Forced mate?');
      await shows('Proved: White mates in at most 2');
    },
    'shares a link': async () => {
      await click('Share');
      const link = await page.$eval('input[aria-label="Link to this view"]', ({ value }) => value);
      await page.goto('about:blank');
      await page.goto(link);
      await shows('Proved: White mates in at most 2');
    },
    compares: () => open('/compare?nodes=20000&a=alphabeta&b=bstar').then(() => shows('Kept its')),
    'steps a lesson': async () => {
      await open('/learn/alpha-beta');
      await page.waitForSelector('[aria-label=Narration]');
      await page.keyboard.press('PageDown');
      await page.waitForFunction(() => location.hash.endsWith('step=1'));
    },
    'builds a table': () => open('/databases').then(() => shows('White mates in 16')),
    'runs an experiment': async () => {
      await open('/lab/go-deep?depth=3&sample=9');
      await shows('It gives');
      await click('Start');
      await shows('9 of 9 positions, finished');
    },
  };
}

const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
try {
  await withServedApp(async (url) => {
    const page = await firefox.newPage();
    await page.setViewport({ width: 1440, height: 900 });
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    const steps = Object.entries(stepsOn(page, url));
    for (const [name, step] of steps)
      await step().catch((error: unknown) => faults.push(`${name}: ${String(error)}`));
    check(await firefox.version(), faults, steps.length);
  });
} finally {
  await firefox.close();
}
process.exitCode = tally.failed > 0 ? 1 : 0;
