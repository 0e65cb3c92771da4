import { Chess } from 'chess.js';
import { plyscope } from '../test/support/cli';
import { START } from '../test/support/positions';
import {
  button,
  clickSquares,
  download,
  expect,
  expectBoard,
  finished,
  headline,
  link,
  region,
  seriousFindings,
  test,
  type,
  skipUnlessLong,
} from './app';

const ELEPHANT = 'r1bBkb1r/pppn1ppp/8/3n4/3P4/8/PP2PPPP/R2QKBNR b KQkq - 0 7';
const MATE_IN_38 = '1R6/6pK/5p2/4p3/1B1p3n/8/p1p1pp2/1k3b2 w - - 0 1';
const EVERGREEN = '1r2k1r1/pbppnp1p/1b3P2/8/Q7/B1PB1q2/P4PPP/3R2K1 w - - 0 21';
const timeline = (page) => page.locator('.timeline output');
const stepShown = async (page) =>
  Number(/Step ([\d,]+)/.exec(await timeline(page).textContent())[1].replaceAll(',', ''));

for (const [algorithm, picture, fact] of [
  ['bstar', 'Intervals', 'Interval'],
  ['pbstar', 'Values and target', 'Realistic'],
  ['conspiracy', 'Conspirators for each value', 'Value'],
  ['proof', 'Proof and disproof numbers', 'Proof number'],
  ['pn2', 'Proof and disproof numbers', 'Proof number'],
  ['dfpn', 'Proof and disproof numbers', 'Proof number'],
  ['minmax', 'Values and penalties', 'Penalty'],
]) {
  test(`${algorithm} draws its picture, explains a node, and agrees with the command line`, async ({
    page,
  }) => {
    if (!['bstar', 'conspiracy', 'proof'].includes(algorithm)) skipUnlessLong();
    await page.goto(link(ELEPHANT, `algorithm=${algorithm}&evaluation=learned&nodes=60000`));
    await finished(page);
    expect(await region(page, picture).locator('[data-series]').count()).toBeGreaterThan(1);
    expect(
      String(await download(page, picture.toLowerCase(), 'Save data as CSV')).split('\n').length,
    ).toBeGreaterThan(3);
    const [expected] = plyscope([
      'analyse',
      ELEPHANT,
      '--algorithm',
      algorithm,
      '--nodes',
      '60000',
      '--json',
    ]).records;
    expect(JSON.parse(String(await download(page, 'steps', 'Save data as JSON Lines')))).toEqual({
      ...expected,
      ms: expect.any(Number),
    });

    await button(page, 'Deciding move').click();
    await expect(region(page, 'Node')).toContainText('after 7…');
    await expect(region(page, 'Node')).toContainText(fact);
    await expect(region(page, 'Node')).toContainText(
      /Chosen at step \d+\. \S|Not expanded|To be expanded/,
    );
    if (algorithm !== 'pn2' && algorithm !== 'dfpn')
      expect(await seriousFindings(page)).toEqual([]);
  });
}

test('one key steps one expansion, and the timeline shows a step as it was', async ({ page }) => {
  await page.goto(link(START, 'algorithm=conspiracy'));
  await expect.poll(() => stepShown(page)).toBeGreaterThan(5);
  await button(page, 'Pause').click();
  await page.waitForTimeout(600);
  const paused = await stepShown(page);
  const shown = async (step) => {
    await expect(region(page, 'Search tree')).toContainText(`at step ${step.toLocaleString('en')}`);
    return page.locator('.chart').first().textContent();
  };
  const before = await shown(paused);
  for (const step of [paused + 1, paused + 2]) {
    await page.keyboard.press(']');
    await shown(step);
  }
  await page.keyboard.press('[');
  await page.keyboard.press('[');
  expect(await shown(paused)).toBe(before);

  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await shown(0);
  await page.keyboard.press('ArrowRight');
  await expect(region(page, 'Search tree')).toContainText('21 nodes stored');
});

test('the mate in 38 is proved, and whoever defends is mated', async ({ page }) => {
  skipUnlessLong();
  await page.goto(link(MATE_IN_38, 'algorithm=proof'));
  await expect(headline(page)).toContainText('Proved: White mates');
  await button(page, 'Play the defender').click();
  const proof = region(page, 'Proof');
  const fen = () => page.locator('.play-board [data-fen]').getAttribute('data-fen');
  await expect(proof).toContainText('Your move, as Black');
  while (!new Chess(await fen()).isCheckmate())
    await proof.getByRole('listitem').first().getByRole('button').click();
  await expect(proof).toContainText('You have been mated');
  expect(await fen()).toMatch(/ b .* 38$/);
});

test('a defence can be played on the board, or typed', async ({ page }) => {
  await page.goto(link(EVERGREEN, 'algorithm=dfpn'));
  await button(page, 'Play the defender').click();
  await page.keyboard.press('f');
  await page.waitForTimeout(300);
  await clickSquares(page.locator('.play-board cg-board'), 'e8', 'd7');
  await expectBoard(page, /5B2.* b /);
  await type(page, 'Type a move', 'Kc6');
  await expect(region(page, 'Proof')).toContainText('You have been mated');
});

test("either side's mate can be asked about, and a limit is never an answer", async ({ page }) => {
  await page.goto(link('7k/8/6K1/8/8/8/8/R7 b', 'algorithm=proof&nodes=20000'));
  await page.getByLabel('Attacker').selectOption('white');
  await expect(headline(page)).toHaveText('Proved: White mates in at most 1.');
  await page.goto(link(MATE_IN_38, 'algorithm=proof&depth=3'));
  await expect(headline(page)).toContainText('No answer');
  await expect(region(page, 'Summary')).toContainText('cut short');
});

test('the memory cap ends a search with its best answer', async ({ page }) => {
  await page.goto(link(START, 'algorithm=minmax&memory=1'));
  await expect(region(page, 'Summary')).toContainText('The memory cap was reached');
  await expect(headline(page)).toContainText('Best guess');
});

test('changing the algorithm in mid-search leaves nothing stale', async ({ page }) => {
  await page.goto(link(ELEPHANT));
  for (const algorithm of [
    'bstar',
    'proof',
    'alphabeta',
    'minmax',
    'dfpn',
    'pbstar',
    'minimax',
    'conspiracy',
  ]) {
    await page.getByLabel('Algorithm').selectOption(algorithm);
    await page.waitForTimeout(60);
  }
  await expect(
    region(page, 'Conspirators for each value').locator('[data-series]').first(),
  ).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(page.workers().filter((worker) => worker.url().includes('search.worker'))).toHaveLength(1);
});
