import { readFileSync } from 'node:fs';
import { plyscope } from '../test/support/cli';
import {
  button,
  download,
  expect,
  finished,
  region,
  seriousFindings,
  test,
  skipUnlessLong,
} from './app';

const runBar = (page) => region(page, 'Run');
const doneCount = async (page) =>
  Number(await runBar(page).getByRole('progressbar').getAttribute('value'));
const rowsOf = (text) =>
  String(text)
    .trim()
    .split('\n')
    .map((line) => ({ ...JSON.parse(line), ms: 0 }))
    .filter(({ type }) => type === 'row')
    .sort((a, b) => a.index - b.index);

test('the first visit shows the published curves, and a forecast for a run', async ({ page }) => {
  await page.goto('./#/lab');
  await expect(
    region(page, 'Best change').locator('[data-series="Steenhuisen: ECO"]'),
  ).toBeVisible();
  await expect(page.getByRole('status', { name: 'Forecast' })).toHaveText(
    /About \d+ (s|min) on .*±2\.5 points/,
  );
  await page.getByLabel('Depth', { exact: true }).fill('deep');
  await expect(page.getByRole('alert')).toContainText('The depth must be a whole number');
  await expect(button(page, 'Start')).toBeDisabled();
});

test('a researcher’s run survives a closed tab, and gives the command line’s rows', async ({
  page: first,
  context,
}, info) => {
  const pgn = info.outputPath('games.pgn');
  plyscope(['match', '--depth', '1', '--second-depth', '2', '--games', '6', '--pgn', pgn]);
  await first.goto('./#/lab/go-deep?depth=3&sample=10');
  await first.getByLabel('Your own PGN, EPD or CSV: files').setInputFiles(pgn);
  await expect(region(first, 'New run')).toContainText(/10 of \d+ positions/);
  await button(first, 'Start').dblclick();
  await expect(runBar(first)).toContainText('10 of 10 positions, finished');

  await first.getByLabel('Sample').fill('120');
  await first.getByLabel('Depth', { exact: true }).fill('7');
  await expect(region(first, 'New run')).toContainText(/120 of \d+ positions/);
  await button(first, 'Start').click();
  await expect(runBar(first)).toContainText('of 120');
  await expect.poll(() => doneCount(first), { intervals: [20] }).toBeGreaterThan(0);
  await expect(
    region(first, 'Best change').locator('[data-series="This run"] circle').first(),
  ).toBeAttached();
  await button(first, 'Pause').click();
  await expect(runBar(first)).toContainText('paused');
  await expect(first).toHaveURL(/depth=7/);
  const saved = await doneCount(first);

  const page = await context.newPage();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('./#/lab/rote');
  await page.getByRole('button', { name: /^All \d+ experiments/ }).click();
  await page.getByRole('link', { name: 'How often does one more ply' }).click();
  await button(page, 'Open the unfinished run').click();
  await expect(runBar(page)).toContainText('games.pgn (after move 12, seed 1)');
  await expect(page.getByLabel('Sample')).toHaveValue('120');
  await expect(region(page, 'New run')).toContainText('For a new run, add games.pgn again');
  await expect(button(page, 'Resume')).toBeVisible();
  // The first tab's workers are held up, so that it is still running when it is closed.
  await first.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!JSON.stringify(message).includes('"depth":7')) post.call(this, message);
    };
  });
  await button(first, 'Resume').click();
  await expect(button(first, 'Pause')).toBeVisible();
  await button(page, 'Resume').click();
  await expect(page.getByRole('alert').last()).toContainText('another tab');
  await first.close();
  expect(await doneCount(page)).toBeGreaterThanOrEqual(saved);
  await button(page, 'Resume').click();
  await expect(runBar(page)).toContainText('120 of 120 positions, finished');

  await page.getByLabel('Published curves').selectOption('mixed');
  await page.getByRole('checkbox', { name: /^Overlay/ }).check();
  const svg = String(await download(page, 'best change', 'Save as SVG'));
  for (const label of ['Steenhuisen: 343', 'depth 7', 'depth 3'])
    expect(svg).toContain(`>${label}<`);
  expect(svg).not.toContain('var(');
  // It is for paper, though the screen is dark.
  expect(svg).toMatch(/<rect [^>]*fill="#fff(fff)?"/);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  const out = info.outputPath('run.jsonl');
  plyscope(['go-deep', pgn, '--sample', '120', '--depth', '7', '--out', out]);
  expect(rowsOf(await download(page, 'the run', 'Run file'))).toEqual(rowsOf(readFileSync(out)));

  await region(page, 'Best change').locator('[data-series="depth 7"] circle').last().click();
  const outlier = page.getByRole('dialog').getByRole('link').first();
  const [, move] = /→ depth 7: (\S+)/.exec(await outlier.innerText());
  await outlier.click();
  await finished(page);
  await expect(region(page, 'Summary').getByRole('heading')).toContainText(move);
  await page.goBack();
  await expect(page.getByRole('dialog')).toContainText('best change at depth 7');
});

test('shards from the command line merge here, and every view is accessible', async ({
  page,
}, info) => {
  skipUnlessLong();
  const shards = [1, 2].map((shard) => info.outputPath(`${shard}.jsonl`));
  shards.forEach((out, i) =>
    plyscope([
      'go-deep',
      // Not in the order in which the form lists them.
      'set:mates',
      'set:endgames',
      '--sample',
      '80',
      '--depth',
      '5',
      '--shard',
      `${i + 1}/2`,
      '--out',
      out,
    ]),
  );
  await page.goto('./#/lab/go-deep?sets=none');
  const open = (files) => page.getByLabel('Open a run file: files').setInputFiles(files);
  await open(shards[0]);
  await expect(runBar(page)).toContainText('40 of 80 positions, missing shards: 2/2');
  await open({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('notes') });
  await expect(page.getByText('notes.txt could not be opened')).toBeVisible();
  await open(shards[1]);
  await expect(runBar(page)).toContainText('80 of 80 positions, finished');
  await page.getByLabel('Split').selectOption('set');
  await expect(
    region(page, 'Best change').locator('[data-series="Mates in 2 to 7"]'),
  ).toBeVisible();
  await button(page, 'Evaluation').click();
  await expect(page.getByRole('table', { name: 'Drift' })).toContainText('+2 or more');
  await button(page, 'Models').click();
  await expect(region(page, 'Ratios of successive rates')).toContainText('10,000 resamples');
  expect(await seriousFindings(page)).toEqual([]);
  await expect(region(page, 'Models of best change')).toContainText('No model is drawn');
  expect(String(await download(page, 'the run', 'Report as HTML'))).toContain('Residuals');
  await expect(region(page, 'New run')).toContainText(/80 of \d+ positions/);
  await expect(region(page, 'New run')).not.toContainText('another run');

  const buffer = Buffer.from('position;depth;move;score\nA;1;e4;10\nA;2;d4;20');
  await open({ name: 'theirs.csv', mimeType: 'text/csv', buffer });
  await expect(runBar(page)).toContainText('theirs.csv');
  await expect(page).toHaveURL(/run=table/);
  await page.reload();
  await expect(runBar(page)).toContainText('1 of 1 positions');
});

test('full storage stops a run with a message, and it can go on in memory', async ({ page }) => {
  await page.addInitScript(() => {
    const add = IDBObjectStore.prototype.add;
    let room = 6;
    IDBObjectStore.prototype.add = function (value) {
      if (room-- <= 0) throw new DOMException('No room.', 'QuotaExceededError');
      return add.call(this, value);
    };
  });
  await page.goto('./#/lab/go-deep?engine=stockfish&depth=3&sample=20');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Go on without saving').click();
  await expect(runBar(page)).toContainText(/Stockfish.*Not kept in this browser.*20 of 20/);
  await page.reload();
  await expect(runBar(page)).toContainText('5 of 20 positions, paused');
});
