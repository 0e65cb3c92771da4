import { plyscope } from '../test/support/cli';
import { BOTVINNIK, START } from '../test/support/positions';
import {
  button,
  depthRows,
  download,
  expect,
  expectBoard,
  headline,
  link,
  paste,
  region,
  seriousFindings,
  test,
} from './app';

const compare = (fen, query = '') => link(fen, query).replace('analyse', 'compare');
const status = (page, wanted) =>
  expect(page.locator('.compare-progress')).toHaveAttribute('data-status', wanted);
const column = (page, letter) => region(page, `Search ${letter}`);

test('opens on the long mate, which only the proof searches see', async ({ page }) => {
  await page.goto('./#/compare');
  await status(page, 'finished');
  await expect(headline(page)).toContainText('Only C and D see a mate');
  await expect(column(page, 'A')).toContainText('Used the whole budget (600,000 nodes');
  await expect(column(page, 'C')).toContainText(/Proved: White mates .* Kept its move from node/);
  await expect(region(page, 'Tree shape').locator('[data-series]')).toHaveCount(4);
  expect(String(await download(page, 'value and move against effort', 'Save as SVG'))).toContain(
    'Ba3+',
  );
  await expect.poll(() => page.workers().length).toBe(0);
  const spill = (panel) => panel.scrollHeight - panel.clientHeight;
  expect(await region(page, 'Summary').evaluate(spill)).toBe(0);

  expect(await seriousFindings(page)).toEqual([]);
  for (const [width, height] of [
    [1280, 720],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    if (width > 390)
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test('four workers advance in lockstep, and pause level', async ({ page }) => {
  await page.goto(compare(START, 'nodes=900000000&a=alphabeta&b=minimax&c=proof&d=minmax'));
  await expect(column(page, 'D')).toContainText('so far');
  expect(page.workers()).toHaveLength(4);
  await button(page, 'Pause').click();
  await page.waitForTimeout(1000);
  const texts = await page.locator('.outcome').allTextContents();
  const nodes = texts.map((text) => Number(/([\d,]+) nodes\.$/.exec(text)[1].replaceAll(',', '')));
  expect(Math.max(...nodes) - Math.min(...nodes)).toBeLessThan(2000);
  await button(page, 'Resume').click();
  await expect.poll(() => page.locator('.outcome').allTextContents()).not.toEqual(texts);
  await button(page, 'Stop').click();
  await status(page, 'stopped');
});

test('a column is an algorithm with its settings, and the link holds them all', async ({
  page,
}) => {
  await page.goto(compare(BOTVINNIK, 'a=alphabeta&a.depth=7&b=alphabeta&b.depth=7'));
  await expect(button(page, 'Remove A')).toBeDisabled();
  await button(page, 'Settings of B').click();
  await page.getByLabel('Transposition table', { exact: true }).uncheck();
  await page.keyboard.press('Escape');
  await button(page, 'Add a search').click();
  await page.getByLabel('Algorithm C').selectOption('pn2');
  await page.reload();
  await expect(page.getByLabel('Algorithm C')).toHaveValue('pn2');
  await button(page, 'Remove C').click();
  await status(page, 'finished');
  const { nodes } = plyscope([
    'analyse',
    BOTVINNIK,
    '--depth',
    '7',
    '--off',
    'table',
    '--json',
  ]).records.at(-1);
  await expect(column(page, 'B')).toContainText(`Took ${nodes.toLocaleString('en')} nodes`);
  await expect(column(page, 'B')).toContainText('no table');
});

test('a time budget gives each search the same computing time', async ({ page }) => {
  await page.goto(compare(START, 'nodes=1000&a=alphabeta&b=conspiracy'));
  await page.getByRole('button', { name: /^Budget/ }).click();
  await page.getByLabel('Measure of effort').selectOption('time');
  await page.getByLabel('Milliseconds each').fill('200');
  await status(page, 'finished');
  expect(page.url()).toContain('time=200');
  for (const letter of 'AB')
    await expect(column(page, letter)).toContainText('Used the whole budget');
});

test('the position travels between the screens, and bad input loses nothing', async ({ page }) => {
  await page.goto(link(START, 'moves=e2e4&depth=2'));
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(column(page, 'D')).toBeVisible();
  await expectBoard(page, /4P3/);
  await button(page, 'Remove D').click();
  await page.keyboard.press('ArrowLeft');
  await expectBoard(page, START);
  await page.getByRole('link', { name: 'Analyse', exact: true }).click();
  await expect(depthRows(page)).toHaveCount(2);
  await expectBoard(page, START);
  await page.getByRole('link', { name: 'Compare', exact: true }).click();
  await expect(page.locator('.columns .panel')).toHaveCount(3);
  await paste(page, BOTVINNIK);
  await page.goto(compare(START, 'a=bstar&b=magic'));
  await expect(page.getByRole('alert')).toContainText('Search B: There is no algorithm "magic"');
  await expectBoard(page, BOTVINNIK);
  await page.getByRole('link', { name: 'Open B in Analyse' }).click();
  await expect(region(page, 'Intervals')).toBeVisible();
  await expectBoard(page, BOTVINNIK);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a dead worker is reported, and Restart recovers', async ({ page }) => {
  await page.goto(compare(START, 'nodes=900000000&a=alphabeta&b=minmax'));
  await expect(column(page, 'B')).toContainText('so far');
  await page.workers()[1].evaluate(() => void setTimeout(() => self.close()));
  await expect(page.getByRole('alert')).toContainText('worker died');
  await button(page, 'Restart').click();
  await expect(column(page, 'B')).toContainText('so far');
  await status(page, 'searching');
});
