import { button, expect, region, seriousFindings, test, skipUnlessLong } from './app';

async function run(page, link) {
  await page.goto(`./#/lab/${link}`);
  await button(page, 'Start').click();
  await expect(region(page, 'Run')).toContainText('finished');
}

const line = (page, chart, label) =>
  region(page, chart).locator(`[data-series="${label}"] circle`).first();

test('a suite charts who solved what, and a cell opens in Compare', async ({ page }) => {
  await run(page, 'suite?sets=mates&sample=6&nodes=1500&techniques=1');
  await expect(
    page.getByRole('table', { name: 'What each technique was worth' }).locator('tbody tr'),
  ).toHaveCount(18);
  await page.getByLabel('without each technique').uncheck();
  await button(page, 'Start').click();
  await expect(line(page, 'Solved against nodes', 'Alpha-beta')).toBeAttached();
  await expect(region(page, 'Run')).toContainText('finished');
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('table', { name: 'Who solved what' }).getByRole('link').nth(1).click();
  await expect(page.getByLabel('Search 1')).toHaveValue('bstar');
});

test('master moves are charted against the random player, for Stockfish too', async ({ page }) => {
  skipUnlessLong();
  await run(page, 'master-moves?sample=12&depth=2&a=alphabeta&b=alphabeta&b.engine=stockfish');
  for (const label of ['Static evaluation', 'Random player', 'Alpha-beta, depth 2'])
    await expect(line(page, 'The move played, by contestant', label)).toBeAttached();
  await expect(page.getByRole('table', { name: 'Windows' })).toContainText('Stockfish');
  expect(await seriousFindings(page)).toEqual([]);
});

test('a ladder is played on live boards, and set beside a go-deep run', async ({ page }) => {
  skipUnlessLong();
  await run(page, 'go-deep?sample=100&depth=4');
  await page.goto('./#/lab/ladder?sets=first-moves&from=1&to=3&games=12');
  await button(page, 'Start').click();
  await expect(
    page.getByRole('list', { name: 'Games being played' }).getByRole('img').first(),
  ).toBeVisible();
  await expect(region(page, 'Run')).toContainText('24 of 24 games, finished');
  await expect(line(page, 'Rating gained by each ply', 'Gain')).toBeAttached();
  await page.getByLabel('Go-deep run').selectOption({ index: 1 });
  await expect(line(page, 'Newborn’s hypothesis', 'Best change')).toBeAttached();
  await expect(page.getByText('Rating against best change:')).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
});

test('rote learning and the fortress study reach their charts', async ({ page }) => {
  skipUnlessLong();
  await run(page, 'rote?sample=1&depth=3&matches=2');
  await expect(line(page, 'Score, match by match', 'Learner')).toBeAttached();
  expect(await seriousFindings(page)).toEqual([]);
  await run(page, 'fortress-study?sample=8&nodes=30000&length=8&seed=2');
  await expect(region(page, 'Won controls').locator('[data-series] circle').first()).toBeAttached();
  await expect(page.getByRole('table', { name: 'Hits and false alarms' })).toContainText(
    'A flat curve alone',
  );
  expect(await seriousFindings(page)).toEqual([]);
});
