import { readFileSync } from 'node:fs';
import { plyscope } from '../test/support/cli';
import { BOTVINNIK, RETI, START } from '../test/support/positions';
import {
  button,
  depthRows,
  download,
  expect,
  expectBoard,
  firstView,
  headline,
  link,
  paste,
  region,
  savedBy,
  seriousFindings,
  test,
  skipUnlessLong,
} from './app';

const compare = (fen, query = '') => firstView(fen, query).replace('analyse', 'compare');
/** A link that names its columns has the handwritten evaluation, unless it says otherwise. */
const LEARNED = 'a.evaluation=learned&b.evaluation=learned';
const status = (page, wanted) =>
  expect(page.locator('.compare-progress')).toHaveAttribute('data-status', wanted);
const ruled = (page) => expect(page.locator('[data-ruled=true]')).toBeVisible({ timeout: 60_000 });
const rows = (page) => page.getByRole('group', { name: 'Results' }).locator('tbody tr');
const row = (page, name) =>
  rows(page).filter({ has: page.getByRole('rowheader', { name, exact: true }) });
/** Reads what the report keeps in one of its stores, or with `value` overwrites it. */
const shelved = (page, store, value = null) =>
  page.evaluate(
    async ([name, given]) => {
      const outcome = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      if (!(await indexedDB.databases()).some((own) => own.name === 'plyscope.report')) return;
      const database = await outcome(indexedDB.open('plyscope.report'));
      const kept = database.transaction(name, 'readwrite').objectStore(name);
      if (given) kept.put(given, 0);
      return outcome(kept.get(0));
    },
    [store, value],
  );
const FOUR = ['Alpha-beta', 'B*', 'Conspiracy numbers', 'Proof numbers'];

test('opens on four searches with their own pictures, refereed as on the command line', async ({
  page,
}) => {
  await page.goto(compare(RETI, 'nodes=60000'));
  await ruled(page);
  const { records } = plyscope(['compare', RETI, '--nodes=60000', '--json']);
  const pictures = [
    'Evaluation by depth',
    'Intervals',
    'Conspirators for each value',
    'Proof and disproof numbers',
  ];
  for (const [i, name] of FOUR.entries()) {
    const [result, { loss }] = records.slice(2 * i);
    await expect(
      region(page, `${pictures[i]} of ${name}`).locator('[data-series]').first(),
    ).toBeAttached();
    await expect(row(page, name).locator('td').nth(2)).toHaveText(String(loss ?? ''));
    await expect(row(page, name)).toContainText(`${result.nodes.toLocaleString('en')} nodes`);
  }
  await expect(headline(page)).toContainText(/Alpha-beta.* right, with Bf7\+/);
  await button(page, 'Against effort').click();
  const chart = String(await download(page, 'value and move against effort', 'Save as SVG'));
  for (const words of [...FOUR, RETI]) expect(chart).toContain(words);
  await button(page, 'Against effort').click();

  expect(await seriousFindings(page)).toEqual([]);
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const results = page.getByRole('group', { name: 'Results' });
    expect(await results.evaluate((own) => own.scrollWidth - own.clientWidth)).toBe(0);
    if (width > 390)
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test('one timeline winds every column back, and the screen is found as it was left', async ({
  page,
}) => {
  await page.goto(compare(START, `nodes=80000&a=alphabeta&b=bstar&c=minmax&${LEARNED}`));
  await status(page, 'finished');
  const texts = () => page.locator('.outcome').allTextContents();
  await expect.poll(texts).toEqual(Array(3).fill(expect.stringMatching(/^Best/)));
  const atTheEnd = await texts();
  await page.getByRole('slider').fill('600');
  await expect.poll(texts).toEqual(Array(3).fill(expect.stringContaining('so far')));
  const at = Number(/at=(\d+)/.exec(page.url())[1]);
  const { records } = plyscope(['analyse', START, `--nodes=${at}`, '--json']);
  await expect(row(page, 'Alpha-beta')).toContainText(`to depth ${records.at(-1).depth}`);
  await button(page, 'Next step').click();
  await expect(page).not.toHaveURL(new RegExp(`at=${at}\\b`));
  await region(page, 'Intervals of B*').locator('[data-series]').first().click();
  await expect(region(page, 'Chosen line')).toContainText(/Interval: .*Realistic/);

  const held = [await texts(), await region(page, 'Chosen line').textContent()];
  const heldLink = page.url();
  const now = async () => [await texts(), await region(page, 'Chosen line').textContent()];
  const workers = () => page.workers().filter((worker) => worker.url().includes('search.worker'));
  await page.getByRole('link', { name: 'Learn', exact: true }).click();
  await expect.poll(() => workers().length).toBe(0);
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect.poll(now).toEqual(held);
  // Their memory was given back, so the searches are run again for the timeline.
  await button(page, 'Play the timeline').click();
  await expect.poll(texts).toEqual(atTheEnd);
  await page.goto(heldLink);
  await page.reload();
  await expect.poll(now).toEqual(held);
});

test('a proof of a gain is played through on the shared board', async ({ page }) => {
  const fork = 'r3k3/7p/8/3N4/8/8/P7/4K3 w - - 0 1';
  await page.goto(compare(fork, 'nodes=50000&a=probe&b=proof&b.goal=250'));
  await expect(region(page, 'Proof numbers')).toContainText(
    /Proved, by our evaluation.*starting with Nc7\+/,
  );
  await row(page, 'Proof numbers').getByRole('button').click();
  await expectBoard(page, /^r3k3\/2N4p/);
  await region(page, 'Chosen line').getByRole('listitem').first().getByRole('button').click();
  await expect(region(page, 'Chosen line')).toContainText('The goal is reached');
  await page.keyboard.press('Escape');
  await expectBoard(page, fork);
  await page.getByLabel('Goal of Proof numbers').selectOption({ label: 'Mate' });
  await expect(region(page, 'Proof numbers')).toContainText('Can White force mate?');
});

test('a report on pasted positions outlasts a reload, and is the command line’s', async ({
  page,
}) => {
  skipUnlessLong();
  await page.goto(compare(START, `nodes=5000&a=alphabeta&b=probe&${LEARNED}`));
  // The referee is soon done with a mate in one.
  const input = `6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\n${BOTVINNIK.replace(/ 1 40$/, ' id "<b>Botvinnik</b>";')}`;
  await paste(page, input);
  await button(page, 'Close').click();
  const dialog = page.getByRole('dialog');
  const reload = async () => {
    await page.reload();
    await button(page, 'Report').click();
  };
  await expect.poll(() => shelved(page, 'list')).toMatchObject({ version: 1 });
  await reload();
  await button(page, 'Start on all 2 positions').click();
  await dialog.getByText('1 of 2 compared').waitFor({ timeout: 60_000 });
  await reload();
  await expect(dialog).toContainText('1 of 2 compared');
  await button(page, 'Continue').click();
  await expect(dialog).toContainText('2 of 2 compared', { timeout: 60_000 });
  await button(page, 'Start on this position').click();
  await expect(dialog).toContainText('Replace the report below, with 2 positions done?');
  await button(page, 'Cancel').click();
  await reload();
  await expect(dialog).toContainText('2 of 2 compared');
  expect(await seriousFindings(page)).toEqual([]);
  const html = String(await savedBy(page, button(page, 'Save the report')));
  const path = test.info().outputPath('report.html');
  plyscope(['compare', '-', '--algorithm=alphabeta,probe', '--nodes=5000', '--html', path], input);
  const own = readFileSync(path, 'utf8');
  // The data holds times.
  const steady = (text) => text.slice(text.indexOf('<section>')).replace(/ href="data:[^"]*"/g, '');
  expect(steady(html)).toBe(steady(own));
  expect(html).toContain('&lt;b&gt;Botvinnik');

  await shelved(page, 'plan', { version: 2 });
  await reload();
  await expect(dialog).toContainText('Another version of Plyscope has kept a report');
  expect(await shelved(page, 'plan')).toEqual({ version: 2 });
  await button(page, 'Delete…').click();
  await button(page, 'Delete').click();
  await expect.poll(() => shelved(page, 'list')).toBeUndefined();
});

test('four workers advance in lockstep, and pause level', async ({ page }) => {
  await page.goto(compare(START, 'nodes=900000000&a=alphabeta&b=minimax&c=proof&d=minmax'));
  await expect(region(page, 'Min/max approximation')).toContainText('so far');
  expect(page.workers()).toHaveLength(4);
  await button(page, 'Pause').click();
  await page.waitForTimeout(1000);
  const texts = await rows(page).locator('td:nth-child(5)').allTextContents();
  const nodes = texts.map((text) => Number(/([\d,]+) nodes/.exec(text)[1].replaceAll(',', '')));
  expect(Math.max(...nodes) - Math.min(...nodes)).toBeLessThan(2000);
  await button(page, 'Resume').click();
  await expect(rows(page).first()).not.toContainText(texts[0]);
  await button(page, 'Stop').click();
  await status(page, 'stopped');
});

test('a column is an algorithm with its settings, and the link holds them all', async ({
  page,
}) => {
  await page.goto(compare(BOTVINNIK, 'a=alphabeta&a.depth=7&b=alphabeta&b.depth=7'));
  await expect(button(page, 'Remove Alpha-beta')).toBeDisabled();
  await button(page, 'Settings of Alpha-beta (2)').click();
  await page.getByLabel('Transposition table', { exact: true }).uncheck();
  await page.keyboard.press('Escape');
  await button(page, 'Add a search').click();
  await page.getByLabel('Search 3').selectOption('pn2');
  await page.reload();
  await expect(page.getByLabel('Search 3')).toHaveValue('pn2');
  await expect(region(page, 'PN²')).toContainText('Can White win a pawn');
  await button(page, 'Remove PN²').click();
  await page.goBack();
  await button(page, 'Remove PN²').click();
  const { nodes } = plyscope([
    'analyse',
    BOTVINNIK,
    '--depth=7',
    '--off=table',
    '--evaluation=handwritten',
    '--json',
  ]).records.at(-1);
  await expect(row(page, 'Alpha-beta, no table')).toContainText(
    `${nodes.toLocaleString('en')} nodes, to depth 7Reached its depth`,
  );
});

test('a time budget gives each search the same computing time', async ({ page }) => {
  await page.goto(compare(START, 'nodes=1000&a=alphabeta&b=conspiracy'));
  await page.getByRole('button', { name: /^Budget/ }).click();
  await page.getByLabel('Measure of effort').selectOption('time');
  await page.getByLabel('Milliseconds each').fill('200');
  await expect(page.locator('.timeline')).toContainText(/of 2\d\d ms/);
  await expect(rows(page)).toContainText(Array(2).fill('Ran out of budget'));
  expect(page.url()).toContain('time=200');
});

test('the position travels between the screens, and bad input loses nothing', async ({ page }) => {
  await page.goto(link(START, 'moves=e2e4&depth=2'));
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(rows(page)).toContainText(FOUR);
  await expectBoard(page, /4P3/);
  await button(page, 'Remove Proof numbers').click();
  await page.keyboard.press('ArrowLeft');
  await expectBoard(page, START);
  await page.getByRole('link', { name: 'Analyse', exact: true }).click();
  await expect(depthRows(page)).toHaveCount(2);
  await expectBoard(page, START);
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(rows(page)).toHaveCount(3);
  await paste(page, BOTVINNIK);
  await expectBoard(page, BOTVINNIK);
  await page.goto(compare(START, 'a=bstar&b=magic'));
  await expect(page.getByRole('alert')).toContainText('Search B: There is no algorithm "magic"');
  await expectBoard(page, BOTVINNIK);
  await page.getByRole('link', { name: 'Open B* in Analyse' }).click();
  await expect(region(page, 'Intervals')).toBeVisible();
  await expectBoard(page, BOTVINNIK);
});

test('a dead worker or a lost referee is reported, and asking again recovers', async ({
  page,
  context,
}) => {
  skipUnlessLong();
  await page.goto(compare(START, 'nodes=900000000&a=alphabeta&b=minmax'));
  await expect(region(page, 'Alpha-beta')).toContainText('so far');
  await page.workers()[1].evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('alert')).toContainText('worker died');
  await button(page, 'Restart').click();
  await status(page, 'searching');
  await expect(region(page, 'Alpha-beta')).toContainText('so far');

  await context.route('**/*.wasm', (route) => route.fulfill({ status: 404 }));
  await page.goto(compare(START, 'nodes=500&a=alphabeta&b=probe'));
  await expect(region(page, 'Summary')).toContainText('The referee failed');
  await context.unrouteAll();
  await button(page, 'Ask again').click();
  await ruled(page);
});
