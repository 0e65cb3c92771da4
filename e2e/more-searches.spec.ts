import {
  button,
  expect,
  finished,
  firstView,
  link,
  region,
  seriousFindings,
  test,
  skipUnlessLong,
} from './app';

const QUIET_MATE = '2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w - - 0 1';
const MIDDLEGAME = 'r1b1r1k1/1pp1n1pp/p1pb1p2/5P2/4P3/1NN5/PPP3PP/R1B2RK1 b - - 0 12';

test('MTD(f), BPIP and meta-greedy search each draw their own picture', async ({ page }) => {
  for (const [settings, picture] of [
    ['algorithm=mtdf&depth=6', 'Passes'],
    ['algorithm=bpip&nodes=20000', 'Distributions'],
    ['algorithm=metagreedy&nodes=30000', 'Gains and cost'],
  ]) {
    await page.goto(firstView(MIDDLEGAME, settings));
    await expect(region(page, picture).locator('[data-series]').first()).toBeAttached();
    await finished(page);
  }
  await expect(page.locator('optgroup[label="Main searches"] option')).toHaveCount(5);
});

test('a second opinion shows the good move that the window dropped', async ({ page }) => {
  await page.goto(link(QUIET_MATE, 'algorithm=fixed-width&probe=0&depth=2'));
  await finished(page);
  await button(page, 'Second opinion').click();
  await expect(region(page, 'The window')).toContainText(/Qg6 was ranked \d+ of 59, and dropped/);
  await expect(region(page, 'The window').locator('[data-series="Qg6"]')).toBeVisible();
});

test('Analyse leads to where a search contradicted itself', async ({ page }) => {
  await page.goto(link('8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1', 'depth=14'));
  await finished(page);
  await page.getByRole('button', { name: /Show \d+ contradiction/ }).click();
  await expect(region(page, 'Node')).toContainText('The search contradicts itself.');
});

test('Lab draws which search suits which position, and keeps it over a reload', async ({
  page,
}) => {
  skipUnlessLong();
  await page.goto('./#/lab/which-search?sets=mates&each=1&budgets=1000');
  await button(page, 'Start').click();
  const row = region(page, 'Which search, when').locator('[data-series="Probe alone"]');
  await expect(row).toBeVisible({ timeout: 30_000 });
  await page.reload();
  await expect(row).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
});
