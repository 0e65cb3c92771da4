import { gzipSync } from 'node:zlib';
import { Chess } from 'chess.js';
import { after } from '../test/support/reader';
import {
  button,
  depthRows,
  expect,
  expectBoard,
  headline,
  link,
  paste,
  positionBox,
  region,
  savedBy,
  seriousFindings,
  test,
  type,
  skipUnlessLong,
} from './app';

const ROOK = '4k3/8/8/8/8/8/8/R3K3 w - - 0 1';
const GAME = `[Event "Club night"]\n[White "Réti"]\n[Black "Tal"]\n\n1. e4 {The king's pawn.} e5 (1... c5 2. Nf3 d6) 2. Nf3! Nc6 1-0\n\n`;

const records = (page) => page.getByRole('list', { name: 'Records' }).getByRole('button');
const currentMove = (page) => region(page, 'Game').locator('[aria-current]');

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([file, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(content)], file));
      return data;
    },
    [name, [...bytes]],
  );
  await page.locator('main').dispatchEvent('drop', { dataTransfer });
}

const choose = (page, name, text) =>
  page
    .locator('#open-file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function saved(page, name) {
  return String(await savedBy(page, button(page, name)));
}

test.beforeEach(async ({ page }) => {
  await page.goto(link(ROOK, 'depth=4'));
  await expect(depthRows(page)).toHaveCount(4);
});

test('a pasted game is stepped through, and a move of your own loses none of it', async ({
  page,
}) => {
  await paste(page, GAME);
  await expectBoard(page, after('e4 e5 Nf3 Nc6'));
  await expect(region(page, 'Game')).toContainText(/Réti – Tal.*The king's pawn.*Nf3!.*1-0/);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(currentMove(page)).toHaveText('e5');
  await expect(depthRows(page)).toHaveCount(4);

  await type(page, 'Type a move', 'f4');
  await expect(currentMove(page)).toHaveText('2.f4');
  await region(page, 'Game').getByRole('button', { name: '1…c5' }).click();
  await page.keyboard.press('End');
  await expectBoard(page, after('e4 c5 Nf3 d6'));
  expect(await seriousFindings(page)).toEqual([]);

  const pgn = await saved(page, 'Save as PGN');
  expect(pgn).toContain('( 2. f4 )');
  const game = new Chess();
  game.loadPgn(pgn);
  expect(game.history()).toEqual(['e4', 'e5', 'Nf3', 'Nc6']);

  await page.reload();
  await expect(currentMove(page)).toHaveText('d6');
});

test("a paste anywhere loads, on either screen, and the search knows the game's history", async ({
  page,
}) => {
  await page.evaluate(() => navigator.clipboard.writeText('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(headline(page)).toContainText('threefold repetition');
  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(button(page, 'Presets')).toBeVisible();
  await page.evaluate(() =>
    navigator.clipboard.writeText('https://lichess.org/analysis/pgn/d4_d5'),
  );
  await page.keyboard.press('ControlOrMeta+v');
  await expect(positionBox(page)).toHaveValue(after('d4 d5'));
});

test('a refusal keeps the board, and its fix takes one click', async ({ page }) => {
  await paste(page, '1. e4 e5\n2. Sf3 Sc6');
  await expect(page.getByRole('alert')).toContainText(/Line 2: "Sf3".*English/);
  await expectBoard(page, ROOK);
  await button(page, 'Read as German/Polish').click();
  await expectBoard(page, after('e4 e5 Nf3 Nc6'));

  await paste(page, '4k3/8/8/8/8/8/8/R3K3');
  await button(page, 'Black to move').click();
  await expectBoard(page, ROOK.replace(' w ', ' b '));

  await paste(page, '8/8/8/8/8/8/8/R3K3 w');
  await button(page, 'Mend it on a board').click();
  await expect(page.getByRole('dialog')).toContainText('Black has no king');
});

test('a dropped file is a list to search, with its bad record named', async ({ page }) => {
  skipUnlessLong();
  const text = `${GAME}[White "Lasker"]\n1. e4 e4 *\n\n[White "Euwe"]\n1. d4 f5 *`;
  await drop(page, 'club.pgn', Buffer.from(text, 'latin1'));
  await expect(records(page)).toHaveText([/Réti – Tal/, /Refused, line 8.*"e4"/, /Euwe/]);
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByLabel('Only problems').check();
  await expect(records(page)).toHaveCount(1);
  await page.getByLabel('Only problems').uncheck();
  await type(page, 'Search the file', 'euwe');
  await expectBoard(page, after('d4 f5'));

  await page.keyboard.press('p');
  await expect(page.getByRole('alert')).toContainText('Line 8');
  await button(page, 'Previous record').click();
  await expectBoard(page, after('e4 e5 Nf3 Nc6'));

  await drop(page, 'games.zip', [0x50, 0x4b, 3, 4]);
  await expect(page.getByRole('alert')).toContainText('games.zip could not be read. This zip');
  await button(page, '1 of 3').click();
  await expect(records(page)).toHaveCount(3);
});

test('a big file is read with progress, and can be used and stopped meanwhile', async ({
  page,
}) => {
  skipUnlessLong();
  await choose(page, 'big.pgn', GAME.repeat(200_000));
  await expect(page.getByRole('progressbar', { name: 'Reading' })).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByRole('dialog')).toContainText(/stopped at \d+% of the file/);
  await button(page, 'Next page').click();
  await records(page).filter({ hasText: /^101/ }).click();
  await expect(page.getByRole('group', { name: 'Opened file' })).toContainText('101 of');
});

test('markup and formulas stay text, on the page and in exports', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await choose(page, 'odd.txt', `[White "${markup}"] 1. e4 {${markup}} *\n${ROOK}; id "=1+1";`);
  await expect(records(page)).toContainText([markup, '=1+1']);
  expect(await saved(page, 'Save as CSV')).toContain("\n'=1+1,");
  expect(await saved(page, 'Save as EPD')).toContain('id "=1+1";');
  await records(page).first().click();
  await expect(region(page, 'Game').getByText(markup)).toHaveCount(2);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

for (const screen of ['analyse', 'compare']) {
  test(`a damaged or oversized link to ${screen} gets a message and a working page`, async ({
    page,
  }) => {
    for (const [query, cause] of [
      ['fen=4k3/8/8%E0%A4', /ranks/],
      ['moves=e2e4,e7', /Move 2/],
      [`moves=${'g1f3,g8f6,f3g1,f6g8,'.repeat(6000)}`, /longer than the limit/],
    ]) {
      await page.goto('about:blank');
      await page.goto(`./#/${screen}?${query}`);
      await expect(page.getByRole('alert')).toContainText(cause);
      await paste(page, ROOK);
      await expect(positionBox(page)).toHaveValue(ROOK);
      await expect(page.getByRole('alert')).toHaveCount(0);
    }
  });
}

test('a downloaded month lists its games, and deepens on the one chosen', async ({ page }) => {
  const games = [
    ['oak', 'elm', '1. c4 e5 2. g3 1-0'],
    ['yew', 'oak', '1. d4 f5 2. Bg5 h6 0-1'],
  ].map(([white, black, pgn]) => ({
    rules: 'chess',
    white: { username: white },
    black: { username: black },
    pgn,
  }));
  await drop(page, 'month.json.gz', gzipSync(JSON.stringify({ games }, null, 2)));
  await expect(records(page)).toHaveText([/oak – elm.*1-0/, /yew – oak.*0-1/]);
  await records(page).last().click();
  await expectBoard(page, after('d4 f5 Bg5 h6'));
  await expect(depthRows(page)).toContainText(Array(4).fill(/3\.[A-Za-h]/));
  await paste(page, JSON.stringify({ games: games.toReversed() }));
  await expect(records(page)).toHaveText([/yew – oak/, /oak – elm/]);
});
