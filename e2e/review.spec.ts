// A club player pastes the game that they have just lost.
import {
  button,
  clickSquares,
  expect,
  expectBoard,
  paste,
  region,
  savedBy,
  seriousFindings,
  test,
  type,
  skipUnlessLong,
} from './app';

// Légal's trap: 5…Bxd1 takes the queen, and allows mate in two.
const GAME =
  '[White "Legal"]\n[Black "Saint Brie"]\n\n1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 {My plan} 5. Nxe5 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0';
const BEFORE = 'rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P1b1/2N5/PPPP1PPP/R1BQK2R b KQkq - 0 5';
const AFTER = 'rn1qkbnr/ppp2p1p/3p2p1/4N3/2B1P3/2N5/PPPP1PPP/R1BbK2R w KQkq - 0 6';

const reviewed = (page) => expect(page.locator('[data-review=finished]')).toBeVisible();
const story = (page) => region(page, 'Review');

async function open(page) {
  await page.goto('./');
  await paste(page, GAME);
  await reviewed(page);
}

async function saved(page, item) {
  await button(page, 'Save the review').click();
  return String(await savedBy(page, page.getByRole('menuitem', { name: item })));
}

test('a pasted game is reviewed, and the graph, the list and the board follow each other', async ({
  page,
}) => {
  await open(page);
  await expect(story(page)).toContainText('5…Bxd1?? decided the game');
  await story(page).getByRole('button', { name: '5…Bxd1??' }).click();
  await expectBoard(page, AFTER);
  await expect(region(page, 'Game').locator('[aria-current]')).toHaveText('Bxd1??');
  await expect(page.locator('[data-ply]')).toHaveAttribute('data-ply', '10');
  await expect(region(page, 'This move')).toContainText('It allows mate in 2.');
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, 'Before the move').click();
  await expectBoard(page, BEFORE);
  await expect(page.locator('.candidates li', { hasText: 'played' })).toContainText('5…Bxd1');
  await page
    .locator('[data-area=timeline] .column')
    .first()
    .click({ position: { x: 3, y: 3 } });
  await expect(region(page, 'This move').getByRole('heading')).toHaveText('1.e4');
  await page.keyboard.press('End');
  await page.keyboard.press(',');
  await expectBoard(page, AFTER);

  const pgn = (await saved(page, /PGN/)).replace(/\s+/g, ' ');
  expect(pgn).toContain('My plan');
  expect(pgn).toContain('Bxd1 $4 { [%eval #2] Blunder.');
  expect(await saved(page, /web page/)).toContain('<h3>5…Bxd1??</h3>');

  await type(page, 'Type a move', 'Kxd1');
  await expect(region(page, 'This move')).toContainText('A variation');
  await button(page, 'Back to the game').click();
  await expectBoard(page, AFTER);
  await button(page, 'Review').click();
  await expect(page.locator('.icicle')).toBeVisible();
});

test('the review outlasts another game, Back and a reload, with no new search', async ({
  page,
}) => {
  skipUnlessLong();
  await open(page);
  const text = await story(page).textContent();
  await paste(page, '1. f3 e5 2. g4 Qh4#');
  await expect(story(page)).toContainText('2.g4?? decided the game');
  await page.route(/lane\.worker/, (route) => route.abort());
  await page.goBack();
  await expect(story(page)).toHaveText(text);
  await page.reload();
  await expect(story(page)).toHaveText(text);

  await paste(page, '1. d4 d5');
  await expect(story(page).getByRole('alert')).toContainText('A search failed');
  await page.unroute(/lane\.worker/);
  await button(page, 'Carry on with the review').click();
  await reviewed(page);
});

test('on a phone, Try again refutes a bad move and accepts a good one', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page);
  await story(page).getByRole('button', { name: '5…Bxd1??' }).click();
  await region(page, 'This move').getByRole('button', { name: 'Try again' }).click();
  await expectBoard(page, BEFORE);
  const answer = region(page, 'Try again').getByRole('status');
  await expect(page.locator('main')).not.toContainText('dxe5');
  await type(page, 'Type a move', 'a6');
  await expect(answer).toContainText(/^a6 is not good enough\. After 6\./);
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(region(page, 'Try again').locator('[aria-current]')).toHaveText(/^6\./);
  await page.goBack();
  await expectBoard(page, AFTER);
  await page.goForward();
  await page.reload();
  await expect(region(page, 'Try again')).toContainText('Find a better move');
  // Black is at the bottom, so d6 and e5 stand where e3 and d4 would.
  await clickSquares(page.locator('cg-board'), 'e3', 'd4');
  await expect(answer).toContainText(/^dxe5 is (the best move|good enough)/);
  await expect(page.locator('cg-board')).toBeInViewport({ ratio: 1 });
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Finish').click();
  await region(page, 'Game').scrollIntoViewIfNeeded();
  await expect(page.locator('cg-board')).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test('Stockfish can do the review', async ({ page }) => {
  await page.goto('./#/analyse?moves=f2f3,e7e5,g2g4,d8h4&review=1');
  await page.getByLabel('Reviewed by').selectOption('stockfish');
  await page.keyboard.press('Tab');
  await expect(region(page, 'This move')).toContainText('Stockfish');
  await expect(story(page)).toContainText('2.g4?? decided the game');
  await expect(page).toHaveURL(/reviewer=stockfish/);
});
