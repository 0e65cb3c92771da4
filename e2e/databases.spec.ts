import { readFileSync, writeFileSync } from 'node:fs';
import { plyscope } from '../test/support/cli';
import {
  button,
  download,
  expect,
  expectBoard,
  finished,
  link,
  paste,
  region,
  seriousFindings,
  skipUnlessLong,
  test,
} from './app';

const lookUp = (page) => region(page, 'Look-up').getByRole('status');
const verdict = (page) => page.getByRole('group', { name: 'Verdict' });

test('an ending is built, replayed, explored and played against', async ({ page }) => {
  await page.goto('./#/databases');
  await expect(lookUp(page)).toHaveText('White mates in 16 with best play.');
  await page.getByRole('slider', { name: 'Plies from mate' }).fill('0');
  await expect(page.getByText('White wins 216', { exact: true })).toBeVisible();
  await page.getByRole('slider', { name: 'Plies from mate' }).fill('32');
  await page.locator('[data-square=h8]').click();
  await expectBoard(page, '7k/8/8/8/8/8/1R6/K7 w - - 0 1');
  expect(await seriousFindings(page)).toEqual([]);

  await paste(page, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1');
  await expect(page.getByRole('alert')).toContainText('this one has 32 men');
  await expectBoard(page, '7k/8/8/8/8/8/1R6/K7 w - - 0 1');
  await paste(page, '8/8/8/8/8/2k5/1R6/K7 w - - 80 90');
  await expect(lookUp(page)).toContainText('fifty-move rule would draw that line after 20');

  await page.getByLabel('Ending', { exact: true }).selectOption('KPK');
  await button(page, 'Longest mate').click();
  await expect(lookUp(page)).toContainText('White mates in 28');
  const moves = page.getByRole('table', { name: 'Moves' }).getByRole('button');
  const best = await moves.first().innerText();
  await page.getByLabel('against perfect defence').check();
  await button(page, best).click();
  await expect(page).toHaveURL(/moves=\w+,\w+/);
  await expect(lookUp(page)).toContainText('White mates in 27');
  await expect(page.getByLabel('Ending', { exact: true })).toContainText('KPK (built)');

  await page.goto('./#/databases?fen=k7/1r6/2K5/8/8/8/8/8_b_-_-_98_90&play=b');
  await expect(page.getByText('White wins 0', { exact: true })).toBeVisible();
  await button(page, 'Rb1').click();
  await expect(lookUp(page)).toHaveText('Draw by the fifty-move rule.');
  await button(page, 'Stored tables').click();
  await button(page, 'Delete stored tables').dblclick();
  await button(page, 'Delete').click();
  await expect(page.getByLabel('Ending', { exact: true })).not.toContainText('built');
});

test('a build can be cancelled, and a damaged table is built again', async ({ page }) => {
  await page.goto('./#/databases');
  await expect(page.getByLabel('Ending', { exact: true })).toContainText('KRK (built)');
  await page.getByLabel('Ending', { exact: true }).selectOption('KPKP');
  await expect(page.getByText(/Building K\w+, table \d+ of \d+/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(lookUp(page)).toContainText('cancelled');
  await expect.poll(() => page.workers().length).toBe(0);

  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('plyscope.tables'));
    const tables = () => database.transaction('tables', 'readwrite').objectStore('tables');
    const table = await done(tables().get('KRK'));
    await done(tables().put(table.fill(0, 1000), 'KRK'));
    database.close();
  });
  await page.goto('./#/databases?fen=8/8/8/8/8/2k5/1R6/K7_w');
  await expect(lookUp(page)).toContainText('White mates in 16');
  await expect(page.getByText('KRK is damaged or out of date')).toBeVisible();
});

test('the verdict knows a database draw, and a search shows its hits', async ({ page }) => {
  await page.goto(link('k7/8/K7/P7/8/8/8/8 w - - 0 1', 'depth=3&databases=1'));
  await expect(verdict(page)).toContainText(/^Drawn.*database: drawn with best play/);
  await finished(page);
  await expect(page.getByText('database hit', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Databases' }).click();
  await expectBoard(page, 'k7/8/K7/P7/8/8/8/8 w - - 0 1');
  await page.goto(
    './#/compare?fen=8/8/3K4/3P4/8/7k/8/8_w&nodes=9000&a=alphabeta&b=proof&b.databases=1',
  );
  await expect(region(page, 'Proof numbers with databases')).toContainText(
    /Proved.*Database hits: \d/,
  );
});

test('a flat lead is played out, and called a likely fortress', async ({ page }) => {
  skipUnlessLong();
  await page.goto(link('7k/8/7P/7P/3K4/8/2B5/8 w - - 0 1', 'depth=16&lines=1'));
  await expect(verdict(page)).toContainText('Likely fortress');
  await button(page, /Evidence/).click();
  await expect(page.getByRole('dialog')).toContainText(/played out for \d+ moves/);
  await button(page, 'Look for a fortress').click();
  const flat = region(page, 'Every move').locator('[data-series*=": flat"]').first();
  await expect(flat).toBeAttached();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, /Evidence/).click();
  await expect(flat).toBeAttached();
  await page.getByRole('dialog').getByRole('button', { name: 'Stop' }).click();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByLabel('Level within').fill('1000');
  await expect(page).toHaveURL(/level=1000/);
  await expect(verdict(page)).toContainText(/^Level/);
});

test('a book grows, is browsed and kept, and plays in a match', async ({ page }, info) => {
  skipUnlessLong();
  await page.goto('./#/databases/book?depth=2&size=24&omega=1');
  await button(page, 'Grow').dblclick();
  await expect(region(page, 'Book tree')).toContainText('25 positions expanded');
  await expect(button(page, 'Grow')).toBeDisabled();
  await page.reload();
  await button(page, 'e4').click();
  await expect(region(page, 'Book moves')).toContainText("King's pawn opening");
  expect(await seriousFindings(page)).toEqual([]);
  expect(String(await download(page, 'the book', 'As PGN'))).toMatch(/1\. \w+ \{ [+-]?\d/);

  const buffer = await download(page, 'the book', 'Book file');
  await page.goto('./#/lab/match?depth=1&sample=2&sets=first-moves');
  await page
    .getByLabel('A book for the first: files')
    .setInputFiles({ name: 'book.jsonl', mimeType: 'text/plain', buffer });
  await expect(page).toHaveURL(/book=/);
  await page.reload();
  await expect(page.getByText('The first plays from book.jsonl')).toBeVisible();
  await button(page, 'Start').dblclick();
  await expect(region(page, 'Run')).toContainText('4 of 4 games, finished');
  await button(page, 'As a command').click();
  const words = (await page.getByRole('textbox', { name: 'Command' }).inputValue()).split(' ');
  await page.keyboard.press('Escape');
  writeFileSync(info.outputPath('book.jsonl'), buffer);
  plyscope(words.slice(1).map((word) => (word.endsWith('.jsonl') ? info.outputPath(word) : word)));
  const { id } = JSON.parse(readFileSync(info.outputPath('run.jsonl'), 'utf8').split('\n')[0]);
  expect(page.url()).toContain(`run=${id}`);
  for (const chart of ['Score', 'Computing time', 'Nodes'])
    await expect(region(page, chart).locator('[data-series*="with a book"]')).toBeAttached();
  expect(await seriousFindings(page)).toEqual([]);
  expect(String(await download(page, 'the run', 'Games as PGN')).match(/\[Result/g)).toHaveLength(
    4,
  );
});

const PHILIDOR = '3k4/4r3/3K4/3B4/8/8/8/5R2 w - - 0 1';

test('five men wait to be asked for, and a table from the command line opens', async ({ page }) => {
  await page.goto(`./#/databases?fen=${encodeURIComponent(PHILIDOR)}`);
  await expect(region(page, 'Look-up')).toContainText('MB of memory');
  await expect(button(page, 'Build KRBKR')).toBeVisible();
  await paste(page, '8/1k6/4R3/8/8/8/6Pr/4K3 w');
  await expect(page.getByRole('alert')).toContainText('KRPKR has five men with a pawn');

  plyscope(['endgame', 'KQK']);
  await button(page, 'Stored tables').click();
  const chooser = page.getByLabel('Open a table: files');
  await chooser.setInputFiles('package.json');
  await expect(page.getByRole('alert')).toContainText('no finished Plyscope table');
  await chooser.setInputFiles(`${process.env.PLYSCOPE_CACHE}/KQK.table`);
  await expect(page.getByLabel('Ending', { exact: true })).toContainText('KQK (built)');
});

test('KRBKR is stopped, carried on after a reload, and then judges rules and positions', async ({
  page,
}) => {
  skipUnlessLong();
  test.setTimeout(600_000);
  const patiently = { timeout: 300_000 };
  await page.goto(`./#/databases?fen=${encodeURIComponent(PHILIDOR)}`);
  await button(page, 'Build KRBKR').click();
  await expect(region(page, 'Look-up')).toContainText('in the frontier', patiently);
  await button(page, 'Stop').click();
  await expect(button(page, 'Carry on')).toBeVisible(patiently);
  await page.reload();
  await button(page, 'Carry on').click();
  await expect(lookUp(page)).toHaveText('White mates in 21 with best play.', patiently);

  await page.getByRole('link', { name: 'Advice rules' }).click();
  await expect(region(page, 'Scores')).toContainText('each of 200 positions', patiently);
  const failures = region(page, 'Failures').getByRole('heading');
  const before = await failures.innerText();
  await page.getByLabel('Win the rook by force.', { exact: true }).uncheck();
  await expect(failures).not.toHaveText(before);
  await page.goto(link(PHILIDOR, 'depth=4'));
  await expect(verdict(page)).toContainText('The KRBKR database');
});
