import { BOTVINNIK, START } from '../test/support/positions';
import {
  button,
  clickSquares,
  expect,
  expectBoard,
  finished,
  headline,
  link,
  positionBox,
  region,
  test,
  type,
} from './app';

const board = (page) => page.locator('.play-board cg-board');

test('moves are played by pointer or typed, and stepped through', async ({ page }) => {
  await page.goto(link(START, 'depth=3'));
  await clickSquares(board(page), 'e2', 'e4');
  for (const move of ['a6', 'e5', 'd5']) await type(page, 'Type a move', move);
  await page.waitForTimeout(200);
  await clickSquares(board(page), 'e5', 'd6');
  await expectBoard(page, 'rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3');
  await expect(board(page).locator('piece.black.pawn')).toHaveCount(7);
  await button(page, 'Back').click();
  await expectBoard(page, /w KQkq d6 0 3$/);
  await page.keyboard.press('Home');
  await expectBoard(page, START);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('f');
  await expectBoard(page, /4P3.* b /);
  await expect(page.locator('.play-board .orientation-black')).toBeVisible();
});

test('a repetition on the board ends the game', async ({ page }) => {
  await page.goto(link(START, 'depth=2&moves=g1f3,g8f6,f3g1,f6g8,g1f3,g8f6,f3g1'));
  await type(page, 'Type a move', 'Ng8');
  await expect(headline(page)).toContainText('threefold repetition');
});

test('a promotion can be taken back, or made to any piece', async ({ page }) => {
  await page.goto(link('8/2P5/8/8/3r4/8/2K5/k7 w', 'depth=3'));
  await clickSquares(board(page), 'c7', 'c8');
  await expect(button(page, 'Promote to queen')).toBeFocused();
  await page.keyboard.press('Escape');
  await page.waitForTimeout(200);
  await clickSquares(board(page), 'c7', 'c8');
  await button(page, 'Promote to rook').click();
  await expectBoard(page, '2R5/8/8/8/3r4/8/2K5/k7 b - - 0 1');
});

test('a position is set up piece by piece', async ({ page }) => {
  await page.goto(link(START, 'depth=3'));
  await button(page, 'Set up a position').click();
  await button(page, 'Clear board').click();
  await expect(page.getByRole('dialog')).toContainText('White has no king');
  const editor = page.getByRole('dialog').locator('cg-board');
  for (const [piece, square] of [
    ['white king', 'e1'],
    ['white rook', 'h2'],
    ['black king', 'e8'],
  ]) {
    await button(page, `Place ${piece}`).click();
    await clickSquares(editor, square);
    await expect(editor.locator(`piece.${piece.replace(' ', '.')}`)).toHaveCount(1);
  }
  await button(page, 'Move pieces').click();
  await clickSquares(editor, 'h2', 'h1');
  await page.getByLabel('White O-O', { exact: true }).check();
  await page.getByLabel('Side to move').selectOption('b');
  await button(page, 'Analyse this position').click();
  await expectBoard(page, '4k3/8/8/8/8/8/8/4K2R b K - 0 1');
});

test('a move of a line is previewed on hover, shown on a click, and can be played on from', async ({
  page,
}) => {
  await page.goto(link(BOTVINNIK, 'depth=6'));
  await finished(page);
  const move = page
    .getByRole('list', { name: 'Candidate moves' })
    .getByRole('button', { name: '40.a6' });
  const after = '5b2/2N4p/P1n5/4P3/2p1K2k/7P/4N3/8 b - - 0 40';
  await move.hover();
  await expectBoard(page, after);
  await headline(page).hover();
  await expectBoard(page, BOTVINNIK);
  await move.click();
  await expect(region(page, 'Node')).toContainText('after 40.a6');
  await button(page, 'Analyse from here').click();
  await expect(positionBox(page)).toHaveValue(after);
});

test('an example loads from the gallery, and Back returns from it', async ({ page }) => {
  await page.goto(link(START, 'depth=3'));
  await button(page, 'Examples').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Illescas' })).toContainText(
    'reconstructed',
  );
  await button(page, 'A mate appears').click();
  await expect(region(page, 'Summary')).toContainText('White can force mate in 4');
  await page.goBack();
  await expectBoard(page, START);
});
