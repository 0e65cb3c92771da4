import { plyscope } from '../test/support/cli';
import { BOTVINNIK, RETI } from '../test/support/positions';
import {
  button,
  download,
  expect,
  expectBoard,
  finished,
  firstView,
  headline,
  region,
  seriousFindings,
  test,
  skipUnlessLong,
} from './app';

const QUEEN_UP = 'r1b2rk1/pp3ppp/2n2n2/3p4/3P4/2NB1N2/PP3PPP/R2Q1RK1 w - - 0 1';
const verdict = (page) => page.getByRole('group', { name: 'Verdict' });
const why = (page) => region(page, 'Why the best move changed');
const nodes = (page) => page.locator('.progress');
const nodesOf = (fen, ...flags) =>
  String(plyscope(['analyse', fen, '--lines=3', '--json', ...flags]).records.at(-1).nodes);

test('a large score is called winning only once it is played out, as on the command line', async ({
  page,
  context,
}) => {
  skipUnlessLong();
  let resolve;
  const held = new Promise((own) => (resolve = own));
  await context.route('**/study.worker*', (route) => held.then(() => route.continue()));
  await page.goto(firstView(QUEEN_UP, 'depth=6&lines=1'));
  await finished(page);
  await expect(verdict(page)).toContainText(/^White better.*a queen up.*playing it out/);
  resolve();
  const { words } = plyscope(['analyse', QUEEN_UP, '--depth=6', '--verdict', '--json']).records.at(
    -1,
  );
  await expect(verdict(page)).toContainText('White winning');
  await expect(verdict(page)).toContainText(words.standing);
  await expect(verdict(page)).toContainText(words.trust);
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuetext', /^White winning, \+7/);
  await expect(page.getByRole('region')).toHaveCount(4);
});

test('a change of best move explains itself, and its line is played on the board', async ({
  page,
}) => {
  await page.goto(firstView(RETI, 'evaluation=handwritten&depth=8'));
  await finished(page);
  const change = page.locator('[data-change="7"]');
  await expect(change).toContainText('Why did Bf7+ replace');
  await change.click();
  await expect(why(page)).toContainText(
    /Bf7\+ was found.*sees 25\.Be8.*Pruning hid it.*at depth 4/,
  );
  await expectBoard(page, '3rBb1k/ppq3pp/2p5/2P2Q2/8/1P4P1/P6P/5RK1 b - - 5 25');
  await expect(region(page, 'Search tree')).toContainText(/at depth 7.*chosen line/);
  await page.keyboard.press('ArrowLeft');
  const before = '3r1b1k/ppq2Bpp/2p5/2P2Q2/8/1P4P1/P6P/5RK1 w - - 4 25';
  await expectBoard(page, before);
  await page.reload();
  await expect(why(page)).toContainText('Pruning hid it');
  await expectBoard(page, before);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'See that search.' }).click();
  await expect(headline(page)).toContainText(/^Bf7\+, .* at depth 4\./);
  await page.goBack();
  await button(page, 'Previous change').click();
  await expect(why(page)).toContainText('were close');
  await page.keyboard.press('Escape');
  await expect(why(page)).toBeHidden();
});

test('a search goes deeper and continues, with no node searched twice', async ({ page }) => {
  await page.goto(firstView(BOTVINNIK, 'nodes=5000'));
  await finished(page);
  const points = page.locator('[data-area=picture] .column');
  const depth = await points.count();
  const fewest = await page.evaluateHandle(() => {
    const seen = { nodes: Infinity };
    const progress = document.querySelector('.progress');
    new MutationObserver(
      () => (seen.nodes = Math.min(seen.nodes, +progress.dataset.nodes)),
    ).observe(progress, { attributes: true });
    return seen;
  });
  await button(page, 'Go deeper').click();
  await expect(nodes(page)).toHaveAttribute(
    'data-nodes',
    nodesOf(BOTVINNIK, `--depth=${depth + 1}`),
  );
  await finished(page);
  await page.keyboard.press('d');
  await expect(nodes(page)).toHaveAttribute(
    'data-nodes',
    nodesOf(BOTVINNIK, `--depth=${depth + 2}`),
  );
  await expect(page).toHaveURL(new RegExp(`depth=${depth + 2}`));
  await finished(page);

  await button(page, 'Settings').click();
  await page.getByLabel('Depth limit').fill('40');
  await page.keyboard.press('Escape');
  await button(page, 'Stop').click();
  const reached = await points.count();
  await button(page, 'Continue').click();
  await expect.poll(() => points.count()).toBeGreaterThan(reached);
  expect(await fewest.evaluate((seen) => seen.nodes)).toBeGreaterThanOrEqual(5000);
});

test('Stockfish goes deeper too, and its changes are told from its lines', async ({ page }) => {
  await page.goto(firstView(RETI, 'depth=9&engine=stockfish'));
  await button(page, 'Go deeper').click();
  await expect(headline(page)).toContainText('at depth 10');
  await page.keyboard.press('y');
  await expect(why(page)).toContainText(/What happened.*Why not sooner(This engine|Nothing)/);
});

test('a saved chart, tree or board names its position, its settings and its marks', async ({
  page,
}) => {
  await page.goto(firstView(BOTVINNIK, 'depth=5&off=killers'));
  await finished(page);
  for (const [panel, title, key] of [
    ['evaluation by depth', 'Evaluation by depth', 'at most'],
    ['search tree', 'Search tree at depth 5', 'cut-off'],
    ['board', 'White to move', '40.a6'],
  ]) {
    const svg = String(await download(page, panel, 'Save as SVG'));
    const shown = [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, text]) => text).join(' ');
    for (const words of [title, BOTVINNIK, 'to depth 5, 3 lines, without killers', key])
      expect(shown).toContain(words);
    expect(svg.match(/<image/g) ?? []).toHaveLength(panel === 'board' ? 11 : 0);
  }
});
