// Records what version 0.1 makes, for the tests that hold every later version to it.
// Give it the folder of a built checkout of commit d82302a.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { BROWSER_FLAGS, findBrowser } from './browser';
import { blocksIn, commandsIn, cutDown, fieldsIn, manualIn, shellIn } from './documented';
import { withFolder } from './scratch';
import { CLI, withServedApp } from './served-app';

const [release] = process.argv.slice(2);
const STORED = 'test/support/stored';

/** Its reference names these without an example. */
const MORE_COMMANDS = [
  'npx plyscope positions games.pgn --plies all',
  'npx plyscope perft positions.epd --depth 2',
  'npx plyscope analyse positions.epd --algorithm dfpn --proof --attacker white --nodes 500 --memory 8',
  'npx plyscope analyse positions.epd --algorithm conspiracy --grain 100 --threshold 2 --probe 1 --nodes 500',
  'npx plyscope fortress "7k/8/7P/7P/3K4/8/2B5/8 w" --every-move --nodes 2000',
];

async function captureCommands(): Promise<object[]> {
  const captured: object[] = [];
  for (const commands of [...manualIn(release).flatMap(commandsIn), MORE_COMMANDS]) {
    await withFolder((folder) => {
      const shell = shellIn(folder, release);
      const session = commands
        .filter((command) => /plyscope (?!uci$)/.test(command))
        .map((command) => cutDown(command).replace(/( --json)?$/, ' --json'))
        .map((command) => {
          const { status, stdout, stderr } = shell(command);
          if (status !== 0) throw new Error(`${command}: ${stderr}`);
          if (command.includes('1R6/K7 w'))
            copyFileSync(join(folder, 'tables/KRK.table'), `${STORED}/KRK-v1.table`);
          return { command, fields: fieldsIn(stdout).join(' ') };
        });
      if (session.length > 0) captured.push(session);
    });
  }
  return captured;
}

const FEN = 'fen=5b2/2N4p/2n5/P3P3/2p1K2k/7P/4N3/8_w';
/** Each is opened, and kept as the release then writes it, with an attribute that it shows. */
const VIEWS = [
  [`analyse?${FEN}&depth=6&lines=2&off=killers&pin=e5e6&flip=1&at=4`, '.progress', 'data-nodes'],
  ['analyse?moves=e2e4,e7e5,g1f3&ply=2&depth=3&white=Réti', '.play-board [data-fen]', 'data-fen'],
  [`analyse?${FEN}&algorithm=proof&nodes=3000`, '.progress', 'data-nodes'],
  [`compare?${FEN}&nodes=2000&a=alphabeta&b=alphabeta&b.off=table`, 'main [data-fen]', 'data-fen'],
  ['learn/stepper?tree=((3 12) (2 4))&a=alphabeta&b=minimax&step=5', '[aria-label=Step]', 'value'],
  ['learn/bstar?step=7', '[aria-label=Step]', 'value'],
  ['databases?fen=8/8/8/8/8/2k5/1R6/K7_w&moves=b2b1', '.play-board [data-fen]', 'data-fen'],
];

async function captureLinks(page: Page, url: string): Promise<object[]> {
  const links = [];
  for (const [view, selector, attribute] of VIEWS) {
    await page.goto('about:blank');
    await page.goto(`${url}#/${view}`);
    await page.waitForTimeout(4000);
    await page.getByRole('button', { name: 'Share' }).click();
    const { hash } = new URL(await page.getByLabel('Link to this view').inputValue());
    const value = await page.locator(selector).first().getAttribute(attribute);
    await page.getByLabel('Caption').fill(`View ${links.length + 1}`);
    await page.keyboard.press('Enter');
    links.push({ hash, selector, attribute, value });
  }
  return links;
}

/** Leaves a run, a book and the dark theme in the browser, beside the sequence and the table. */
async function work(page: Page, url: string): Promise<string> {
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.goto('about:blank');
  await page.goto(`${url}#/lab/go-deep?depth=3&sample=10`);
  await click('Start');
  await page.getByText('10 of 10 positions, finished').first().waitFor();
  await page.goto(`${url}#/databases/book?depth=1&size=8`);
  await click('Grow');
  await page.getByText('9 positions expanded').waitFor();
  await click('Theme');
  await page.goto(`${url}#/sequence`);
  await click('Save as link');
  await page.waitForTimeout(1000);
  return new URL(await page.getByLabel('Link to this sequence').inputValue()).hash;
}

const commands = await captureCommands();
const [example] = blocksIn(join(release, 'docs/api.md'), 'js');
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_FLAGS });
await withServedApp(
  async (url) => {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const links = await captureLinks(page, url);
    const sequence = await work(page, url);
    const [profile] = (await page.context().storageState({ indexedDB: true })).origins;
    writeFileSync(`${STORED}/profile-v1.json.gz`, gzipSync(JSON.stringify(profile)));
    const made = { links, sequence, example, commands };
    writeFileSync(`${STORED}/release-v1.json`, JSON.stringify(made, null, 2));
  },
  join(release, CLI),
);
await browser.close();
