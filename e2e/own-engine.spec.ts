import { existsSync } from 'node:fs';
import { isRunning, pidsIn, serve } from '../test/support/serve';
import { exampleTrace } from '../test/support/traces';
import { mockEngine } from '../test/support/uci';
import {
  test as base,
  button,
  depthRows,
  expect,
  expectBoard,
  finished,
  link,
  paste,
  region,
  seriousFindings,
  skipUnlessLong,
} from './app';

const AFTER_E4 = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
const PEERS = ['/usr/games/toga2', '/usr/games/glaurung'];

/** A server of its own, which offers the engines that `commands` gives. */
const offering = (commands) =>
  base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright requires a destructured first argument
    baseURL: async ({}, use, info) => {
      const { server, url } = await serve(...commands(info).flatMap((own) => ['--engine', own]));
      await use(url);
      server.kill();
    },
  });

const mocks = offering((info) => [
  mockEngine('skips'),
  mockEngine('crash'),
  mockEngine('mute'),
  mockEngine('hang', info.outputPath('pids')),
]);

mocks(
  'engines that skip depths, crash, say nothing or hang are each shown for what they do',
  async ({ page }, info) => {
    const choose = (vice) =>
      page.getByLabel('Algorithm').selectOption({ label: `Mock "1" (${vice})` });
    await page.goto(link(AFTER_E4, 'engine=local:/bin/sh'));
    await expect(page.getByRole('alert')).toContainText(
      'No engine "/bin/sh" is offered here, but only',
    );
    await choose('skips');
    await finished(page);
    await expect(region(page, 'Summary')).toContainText('b6, −0.30 at depth 7.');
    await expect(page.locator('[data-change]')).toHaveAttribute('data-change', '7');
    await choose('crash');
    await expect(page.getByRole('alert')).toContainText(
      /status 3.*last lines were:.*out of cheese/s,
    );
    await choose('mute');
    await expect(page.locator('.notice')).toContainText(/without an info line.*thinking hard/s);
    await choose('hang');
    const running = () => pidsIn(info.outputPath('pids')).filter(isRunning).length;
    await expect.poll(running).toBe(2);
    await page.close();
    await expect.poll(running).toBe(0);
  },
);

const builds = offering(() => ['builtin', 'builtin']);

builds('two builds part where an option makes them, and one of them referees', async ({ page }) => {
  skipUnlessLong();
  await page.goto(
    `./#/compare?fen=${encodeURIComponent(AFTER_E4)}&nodes=5000&a=alphabeta&b=alphabeta`,
  );
  for (const [i, label] of ['Plyscope 0.1.0', 'Plyscope 0.1.0 (2)'].entries())
    await page.getByLabel(`Search ${i + 1}`).selectOption({ label });
  await expect(region(page, 'Summary')).toContainText('agree in move, score and nodes');
  await button(page, 'Settings of Plyscope 0.1.0 (2)').click();
  await expect(page.getByText('From 1 to 1024.')).toBeVisible();
  await page.getByLabel('quiescence', { exact: true }).uncheck();
  await page.keyboard.press('Escape');
  await page.getByLabel('Referee').selectOption({ label: 'Referee: Plyscope 0.1.0' });
  await page.reload();
  await expect(region(page, 'Summary')).toContainText(/quiescence=false part at depth \d/);
  await expect(page.locator('[data-parting]')).toHaveCount(2);
  await expect(region(page, 'Summary')).toContainText('The referee, Plyscope 0.1.0 with');
});

builds(
  'an engine programmer follows their engine into Compare, and reads its log',
  async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(link(AFTER_E4, 'depth=4&engine=local:Plyscope 0.1.0'));
    await expect(depthRows(page)).toHaveCount(4);
    await page.getByRole('link', { name: 'Compare' }).dblclick();
    await expect(page.getByLabel('Search 1')).toHaveValue('local:Plyscope 0.1.0');
    await expect(page.getByLabel('Search 2')).toHaveValue('stockfish');
    await page.goBack();
    await expect(depthRows(page)).toHaveCount(4);
    await paste(page, 'position startpos\ngo\ninfo depth 1 score cp 9 pv e2e4 a1a8\nbestmove e1g1');
    await expect(page.locator('.problem')).toHaveText(/"a1a8" is illegal.*"e1g1", is illegal/);
    await page.reload();
    await page.getByRole('link', { name: 'Back to the search' }).click();
    await expectBoard(page, AFTER_E4);
    await expect(page.getByLabel('Algorithm')).toHaveValue('local:Plyscope 0.1.0');
  },
);

const peers = offering(() => PEERS);

peers(
  'Toga II and Glaurung search, give a second opinion, review and run in Lab',
  async ({ page }) => {
    skipUnlessLong();
    peers.skip(!PEERS.every(existsSync), 'They are not installed.');
    await page.goto(link(AFTER_E4, 'depth=6&engine=local:Toga II 3.0&opinion=local:Glaurung 2.2'));
    await expect(depthRows(page)).toHaveCount(6);
    await expect(page.locator('[data-opinion="Glaurung 2.2"]')).toBeVisible();
    await page.goto(
      './#/analyse?moves=f2f3,e7e5,g2g4,d8h4&review=1&depth=3&reviewer=local:Glaurung 2.2',
    );
    await expect(region(page, 'Review')).toContainText('2.g4?? decided the game');
    await page.goto(
      './#/lab/go-deep?engine=local:Toga II 3.0&depth=3&sample=6&options=Material=120',
    );
    await button(page, 'Start').click();
    await expect(page.getByText('6 of 6 positions')).toBeVisible();
  },
);

base(
  'a pasted log asks for its position, and a trace leads to its fault in the tree and the stepper',
  async ({ page }) => {
    await page.goto(link(AFTER_E4, 'depth=1'));
    await expect(page.getByLabel('Algorithm').locator('[disabled]')).toContainText(
      'serve --engine',
    );
    await paste(
      page,
      'info depth 1 score cp -20 pv c7c5\ninfo depth 2 score cp 9 lowerbound pv e7e5\nbestmove e7e5',
    );
    await expect(region(page, 'Position')).toContainText('Which position was searched?');
    await paste(page, '1. e4');
    await expect(depthRows(page)).toContainText(['≤ −0.09', '+0.20']);
    await page.reload();
    await expect(region(page, 'Summary')).toContainText('c5, +0.20 at depth 1.');

    const file = (name, bug) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(exampleTrace('python', ['', '2'], bug)),
    });
    await page
      .locator('#open-file')
      .setInputFiles(file('<b>bug.jsonl', ['return leave(best)', 'return leave(value)']));
    await expect(region(page, 'Findings')).toContainText(
      /<b>bug.jsonl.*not the best child’s\. After 3 \(line 3\)/,
    );
    await page.getByLabel('Compare with…: files').setInputFiles(file('sound.jsonl'));
    await expect(region(page, 'Findings')).toContainText('The two traces part.');
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole('link', { name: 'Step through it' }).click();
    await button(page, 'Go to the first fault').click();
    await page.reload();
    await expect(page.getByRole('status', { name: 'Narration' })).toContainText(
      'but its best move',
    );
    await page.goBack();
    await expect(region(page, 'Findings')).toContainText('The two traces part.');
  },
);
