import { plyscope } from '../test/support/cli';
import { BOTVINNIK, randomPositions, START } from '../test/support/positions';
import {
  button,
  depthRows,
  download,
  expect,
  expectBoard,
  finished,
  headline,
  link,
  paste,
  positionBox,
  region,
  test,
  type,
  skipUnlessLong,
} from './app';

const withoutTimes = (records) => records.map((record) => ({ ...record, ms: 0 }));
const exportedRecords = async (page) =>
  String(await download(page, 'depths', 'Save data as JSON Lines'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const nodeCount = async (page) =>
  Number(await page.locator('.progress').getAttribute('data-nodes'));

test('opens already searching; Botvinnik–Smyslov is pasted and the charts fill', async ({
  page,
}) => {
  await page.goto('./');
  await button(page, 'Depths').click();
  await button(page, 'Growth').click();
  await expect(depthRows(page).first()).toBeVisible();
  await paste(page, BOTVINNIK);
  await expectBoard(page, BOTVINNIK);
  const early = await depthRows(page).count();
  await expect.poll(() => depthRows(page).count()).toBeGreaterThan(Math.max(early, 8));
  await button(page, 'Stop').click();

  await expect(headline(page)).toContainText(
    /^(a6|Ne6), \+\d\.\d\d at depth \d+\. (Best since|Newly best)/,
  );
  const evaluation = region(page, 'Evaluation by depth');
  await expect(evaluation.locator('[data-series]')).toHaveCount(3);
  await expect(evaluation.locator('[data-series=a6] .point')).toHaveCount(
    await depthRows(page).count(),
  );
  await expect(region(page, 'Growth').locator('[data-series]')).toHaveCount(3);
  await expect(page.locator('.play-board .cg-shapes line')).toHaveCount(3);
  const painted = await page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, 36);
    return data.filter((value, i) => i % 4 === 3 && value > 0).length / (data.length / 4);
  });
  expect(painted).toBeGreaterThan(0.7);
});

test('twenty quick pastes leave nothing stale', async ({ page }) => {
  skipUnlessLong();
  await page.goto(link(START, 'depth=6'));
  const fens = randomPositions(10, 20);
  // Whenever the page changes, note what it shows side by side.
  const seen = await page.evaluateHandle(() => {
    const pairs = new Set();
    new MutationObserver(() => {
      const row = document.querySelector('.depths tbody tr:last-child');
      const fen = document.querySelector('.play-board [data-fen]')?.getAttribute('data-fen');
      if (row) pairs.add(`${fen}|${row.children[1].textContent}`);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return pairs;
  });
  for (const fen of fens) await paste(page, fen);
  await expectBoard(page, fens.at(-1));
  await finished(page);

  const expected = plyscope([
    'analyse',
    fens.at(-1),
    '--depth',
    '6',
    '--lines',
    '3',
    '--json',
  ]).records;
  expect(withoutTimes(await exportedRecords(page))).toEqual(withoutTimes(expected));
  const table = plyscope(
    ['analyse', '-', '--depth', '1', '--lines', '3'],
    [START, ...fens].join('\n'),
  ).stdout;
  const truth = [...table.matchAll(/^(\S+\/.*)\n.*\n +1 +(\S+)/gm)].map(
    ([, fen, score]) => `${fen}|${score}`,
  );
  expect(truth).toEqual(expect.arrayContaining(await seen.evaluate((pairs) => [...pairs])));
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a job limited by nodes gives in the browser what it gives in Node, twice', async ({
  page,
}) => {
  skipUnlessLong();
  const expected = plyscope([
    'analyse',
    BOTVINNIK,
    '--nodes',
    '200000',
    '--off',
    'killers',
    '--json',
  ]).records;
  await page.goto(link(BOTVINNIK, 'nodes=200000&lines=1&off=killers'));
  for (let run = 0; run < 2; run++) {
    await expect(page.getByText('Ran out of budget')).toBeVisible();
    expect(withoutTimes(await exportedRecords(page))).toEqual(withoutTimes(expected));
    await button(page, 'Restart').click();
  }
});

test('pauses, resumes and stops', async ({ page }) => {
  await page.goto(link(START));
  await expect(depthRows(page).nth(3)).toBeVisible();
  await button(page, 'Pause').click();
  await page.waitForTimeout(400);
  const paused = await nodeCount(page);
  await page.waitForTimeout(300);
  expect(await nodeCount(page)).toBe(paused);
  await button(page, 'Resume').click();
  await expect.poll(() => nodeCount(page)).toBeGreaterThan(paused);
  await button(page, 'Stop').click();
  await expect(page.getByText(/^Stopped in depth/)).toBeVisible();
});

test('pins a move, and scores it at every depth', async ({ page }) => {
  await page.goto(link(BOTVINNIK, 'depth=6'));
  await type(page, 'What about this move?', 'Ke5');
  await expect(page.getByRole('alert')).toContainText('"Ke5" is not a legal move');
  await finished(page);
  const colour = () =>
    page.locator('.candidates li', { hasText: '40.a6' }).locator('.swatch').getAttribute('style');
  const before = await colour();
  await type(page, 'What about this move?', 'Na8');
  await expect(page.locator('[data-series=Na8] .point > circle:not([data-control])')).toHaveCount(
    6,
  );
  expect(await colour()).toBe(before);
  await button(page, 'Unpin Na8').click();
  await expect(page.locator('[data-series=Na8]')).toHaveCount(0);
});

test('settings switch techniques off, and minimax makes every position', async ({ page }) => {
  await page.goto(link(START, 'depth=3&lines=1'));
  await button(page, 'Settings').click();
  await page.getByLabel('Depth limit').fill('99');
  await expect(page.getByRole('alert')).toContainText('from 1 to 60');
  await page.getByLabel('Depth limit').fill('3');
  await button(page, 'All off').click();
  await expect
    .poll(() => nodeCount(page))
    .toBe(plyscope(['analyse', START, '--depth', '3', '--off', 'all', '--json']).records[3].nodes);
  await page.keyboard.press('Escape');
  await page.getByLabel('Algorithm').selectOption('minimax');
  await expect.poll(() => nodeCount(page)).toBe(20 + 420 + 9322);
});

test('bad input names its cause and loses nothing', async ({ page }) => {
  await page.goto(link(BOTVINNIK, 'depth=4'));
  for (const [text, cause] of [
    ['8/8/8/8/8/8/8/K7 w', 'Black has no king'],
    ['4k3/8/8/8/8/8/8/K3R3 w', 'Black is in check'],
    ['<b>bold</b>', 'is not a FEN'],
    ['<img>', '"<img>" is not a FEN'],
  ]) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(positionBox(page)).toHaveValue(text);
    await expectBoard(page, BOTVINNIK);
    await expect(depthRows(page)).toHaveCount(4);
  }
  await page.goto(link(START, 'moves=e2e5'));
  await expect(page.getByRole('alert')).toContainText('This link could not be opened');
  await expectBoard(page, BOTVINNIK);
});

test('checkmate, stalemate and a single legal move are named', async ({ page }) => {
  await page.goto(link(START, 'depth=4'));
  for (const [fen, says] of [
    ['R6k/8/6K1/8/8/8/8/8 b', 'Checkmate: White has won'],
    ['7k/5Q2/6K1/8/8/8/8/8 b - -', 'Stalemate'],
    ['7k/8/6K1/8/8/8/8/R7 b', '#1 at depth 4. The only legal move'],
  ]) {
    await type(page, 'Position', fen);
    await expect(headline(page)).toContainText(says);
  }
});

for (const [how, kill] of [
  [
    'throws',
    () =>
      void setTimeout(() => {
        throw new Error('boom');
      }),
  ],
  ['vanishes', () => void setTimeout(() => self.close())],
]) {
  test(`says so and recovers when the worker ${how}`, async ({ context }) => {
    // A page of its own, as the fixture's would count the worker's error as a fault.
    const page = await context.newPage();
    await page.goto(link(BOTVINNIK));
    await expect(depthRows(page).nth(2)).toBeVisible();
    await page.workers()[0].evaluate(kill);
    await expect(page.getByRole('alert')).toContainText('The search worker died');
    const restarted = await nodeCount(page);
    await expect.poll(() => nodeCount(page)).toBeGreaterThan(restarted);
  });
}

test('a worker that is only slow is not taken for dead', async ({ page }) => {
  await page.goto(link(BOTVINNIK));
  await expect(depthRows(page).nth(2)).toBeVisible();
  await page.workers()[0].evaluate(() => {
    for (const end = Date.now() + 4000; Date.now() < end;);
  });
  const stalled = await nodeCount(page);
  await expect.poll(() => nodeCount(page)).toBeGreaterThan(stalled);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a worker that cannot load is reported, and Restart tries again', async ({
  page,
  context,
}) => {
  await context.route('**/search.worker*', (route) => route.abort());
  await page.goto(link(BOTVINNIK, 'depth=3'));
  await expect(page.getByRole('alert')).toContainText('Press Restart');
  await context.unrouteAll();
  await button(page, 'Restart').click();
  await expect(depthRows(page)).toHaveCount(3);
});

test('leaving the screen stops its search', async ({ page }) => {
  await page.goto(link(START));
  await expect(depthRows(page).first()).toBeVisible();
  await page.goto('./#/nowhere');
  await expect(page.getByRole('alert')).toContainText('no such page');
  await expect.poll(() => page.workers().length).toBe(0);
});
