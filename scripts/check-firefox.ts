// The four users' journeys in an ordinary Firefox, with its WebAssembly, threads and storage.
// Playwright drives only its own build, so this uses Puppeteer.
import puppeteer, { type Page } from 'puppeteer-core';
import { findFirefox } from './browser';
import { CLI, withServedApp } from './served-app';
import { check, tally } from './tally';

/** Légal's mate. */
const GAME = '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5#';

/** Firefox reports a download that a reload cuts short as an error of the page. */
const CUT_SHORT = /A ServiceWorker intercepted the request/;

type Steps = Record<string, () => Promise<unknown>>;

function journeysOn(page: Page, url: string): Record<string, Steps> {
  const shows = (text: string) =>
    page.waitForFunction((own) => document.body.textContent.includes(own), { polling: 100 }, text);
  const click = (name: string) => page.locator(`button::-p-text("${name}")`).click();
  const enter = async (box: string, text: string): Promise<void> => {
    await page.locator(box).fill(text);
    await page.focus(box);
    await page.keyboard.press('Enter');
  };
  const open = (route: string) => page.evaluate((own) => (location.hash = own), route);
  const reloadsTo = (text: string) => page.reload().then(() => shows(text));
  return {
    'a club player': {
      'finds it searching': () =>
        page.goto(`${url}#/analyse?depth=6`).then(() => shows('at depth 6')),
      'has a game reviewed': () => enter('#position', GAME).then(() => shows('Bxd1?? decided')),
      'finds the review after a reload': () => reloadsTo('Bxd1?? decided'),
      'goes to a move, and reads a verdict': () => click('g6').then(() => shows('White is')),
      'scores their own move': async () => {
        await enter('[aria-label="What about this move?"]', 'a3');
        await page.waitForSelector('[aria-label="Unpin a3"]');
      },
      'asks Stockfish': () => click('Second opinion').then(() => shows('Stockfish: ')),
      'proves a mate': async () => {
        await click('Bxd1');
        await click('Forced mate?');
        await shows('Proved: White mates in at most 2');
      },
      'shares a link': async () => {
        await click('Share');
        const box = await page.waitForSelector('input[aria-label="Link to this view"]');
        const link = await box?.evaluate(({ value }) => value);
        await page.goto('about:blank');
        await page.goto(link ?? '');
        await shows('Proved: White mates in at most 2');
      },
      'builds a table': () => open('/databases').then(() => shows('White mates in 16')),
    },
    'a lecturer': {
      'steps a lesson': async () => {
        await open('/learn/alpha-beta');
        await page.waitForSelector('[aria-label=Narration]');
        await page.keyboard.press('PageDown');
        await page.waitForFunction(() => location.hash.endsWith('step=1'));
      },
      'keeps the view in a sequence': async () => {
        await click('Share');
        await click('Add to my sequence');
        await open('/sequence');
        await page.waitForSelector('[aria-label="Caption of view 1"]');
        await page.reload();
        await page.waitForSelector('[aria-label="Caption of view 1"]');
      },
      compares: () => open('/compare?nodes=5000&a=alphabeta&b=bstar').then(() => shows('to depth')),
    },
    'a researcher': {
      'runs an experiment': async () => {
        await open('/lab/go-deep?depth=3&sample=9');
        await shows('It gives');
        await click('Start');
        await shows('9 of 9 positions, finished');
      },
      'finds the run after a reload': () => reloadsTo('9 of 9 positions, finished'),
    },
    'an engine programmer': {
      'searches on two threads': async () => {
        await open('/analyse?threads=2&depth=12&lines=1');
        await shows('2 threads, not repeatable');
        await shows('at depth 12');
        if (await page.$('.notice')) throw new Error('It complained.');
      },
      'watches their own engine': async () => {
        await open('/analyse?depth=5&engine=local:Plyscope 0.1.0');
        await shows('has no tree to show');
        await shows('at depth 5');
      },
    },
  };
}

const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
try {
  const version = await firefox.version();
  await withServedApp(
    async (url) => {
      const page = await firefox.newPage();
      await page.setViewport({ width: 1440, height: 900 });
      page.setDefaultTimeout(120_000);
      const faults: string[] = [];
      page.on('pageerror', (error) => CUT_SHORT.test(String(error)) || faults.push(String(error)));
      for (const [user, steps] of Object.entries(journeysOn(page, url))) {
        for (const [name, step] of Object.entries(steps))
          await step().catch((error: unknown) => faults.push(`${name}: ${String(error)}`));
        check(`${user}, in ${version}`, faults.splice(0), Object.keys(steps).length);
      }
    },
    CLI,
    ['--engine', 'builtin'],
  );
} finally {
  await firefox.close();
}
process.exitCode = tally.failed > 0 ? 1 : 0;
