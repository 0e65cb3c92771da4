import { button, expect, expectBoard, headline, paste, region, test, type } from './app';

/** Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
const OPERA = `[White "Morphy"] [Black "Duke of Brunswick and Count Isouard"]

1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8
17. Rd8# 1-0`;
const BEFORE_THE_SACRIFICE = 'rn2kb1r/p3qppp/2p2n2/1p2p1B1/2B1P3/1QN5/PPP2PPP/R3K2R w KQkq - 0 10';
const PROVED = 'Proved: White mates in at most 2, starting with Qb8+.';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, colorScheme: 'dark' });

test('a club player on a phone looks into a game, and shares what they found', async ({
  page,
  context,
}) => {
  const move = (san) => region(page, 'Game').getByRole('button', { name: san }).last();
  await page.goto('./');
  await expect(page.getByPlaceholder('Paste your game')).toHaveValue('');
  await paste(page, OPERA);
  await expect(headline(page)).toContainText('Checkmate');

  await page.getByRole('link', { name: 'Databases' }).tap();
  await expect(page.locator('.notice')).toContainText('your position is not in them');
  await page.getByRole('link', { name: 'Analyse', exact: true }).tap();
  await region(page, 'Review').getByRole('button', { name: /\?$/ }).first().tap();
  await expect(region(page, 'This move')).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Try again as Black').dblclick();
  await expect(region(page, 'Try again')).toContainText('Black’s mistake 1 of');
  await page.goBack();
  await page.reload();

  await move(/^b5$/).tap();
  await expectBoard(page, BEFORE_THE_SACRIFICE);
  await expect(region(page, 'Board')).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator('.verdict')).toContainText(/White is (clearly better|winning)/);

  await type(page, 'What about this move?', 'Bxf6');
  await expect(page.locator('[data-series=Bxf6] .point').first()).toBeAttached();
  // The summary grows as the search goes on, and the button may move from under the tap.
  await expect(async () => {
    await button(page, 'Second opinion').tap();
    await expect(page).toHaveURL(/opinion=stockfish/, { timeout: 5000 });
  }).toPass();
  await expect(region(page, 'Summary')).toContainText(/Stockfish: Nxb5 \+\d/);

  await move(/^Nxd7$/).tap();
  await expect(page.locator('.verdict')).toContainText('White can force mate in 2');
  await button(page, 'Forced mate?').tap();
  await expect(headline(page)).toHaveText(PROVED);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await button(page, 'Share').tap();
  const friend = await context.newPage();
  await friend.goto(await page.getByLabel('Link to this view').inputValue());
  await expect(headline(friend)).toHaveText(PROVED);
  await expect(region(friend, 'Game')).toContainText('Rd8#');
  await expect(region(friend, 'Game')).toContainText(
    'Morphy – Duke of Brunswick and Count Isouard',
  );
});
