import { BOTVINNIK } from '../test/support/positions';
import {
  button,
  depthRows,
  expect,
  expectBoard,
  finished,
  headline,
  link,
  region,
  test,
  skipUnlessLong,
} from './app';

for (const [evaluation, term] of [
  ['handwritten', 'Material'],
  ['learned', 'Correction history'],
])
  test(`the keyboard walks the main line to a leaf, whose ${evaluation} terms add up to the score`, async ({
    page,
  }) => {
    await page.goto(link(BOTVINNIK, `evaluation=${evaluation}&depth=5`));
    await finished(page);
    await page.keyboard.press('t');
    // The main line ends where a side stands pat, though it may have tried forcing moves there.
    for (let ply = 0; ply < 12; ply++) {
      if (await page.getByText(/Quiescence: (quiet|stood pat)/).isVisible()) break;
      await page.keyboard.press('ArrowDown');
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    const node = region(page, 'Node');
    await expect(node).toContainText('Quiescence');
    await expect(node.locator('.terms')).toContainText(term);
    const terms = (await node.locator('.terms dd').allTextContents()).map((text) =>
      Number(text.replace('−', '-')),
    );
    const total = terms.pop();
    expect(terms.reduce((sum, term) => sum + term)).toBeCloseTo(total);
    await expect(headline(page)).toContainText(`+${total.toFixed(2)} at depth 5`);

    for (let ply = 0; ply < 12; ply++) await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowDown');
    for (let move = 0; move < 10; move++) await page.keyboard.press('ArrowRight');
    await expect(node).toContainText(/Cut-off|Null-move|Table hit/);
    await expect(node).toContainText('≤');
  });

test('the pointer zooms, pans and chooses', async ({ page }) => {
  await page.goto(link(BOTVINNIK, 'depth=7'));
  await finished(page);
  const canvas = page.locator('canvas');
  const chosenAt = async () => {
    await canvas.click({ position: { x: 300, y: 8 } });
    return region(page, 'Node').locator('.panel-note').textContent();
  };
  const before = await chosenAt();
  expect(before).toMatch(/^after 40\./);
  await page.mouse.wheel(0, -1000);
  await expect(button(page, 'Zoom out')).toBeEnabled();
  expect(await chosenAt()).toBe(before);
  const { x, y, width } = await canvas.boundingBox();
  for (let drag = 0; drag < 2; drag++) {
    await page.mouse.move(x + width - 10, y + 8);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + 8, { steps: 4 });
    await page.mouse.up();
  }
  expect(await chosenAt()).not.toBe(before);
  await button(page, 'Show the whole tree').click();
  expect(await chosenAt()).toBe(before);
});

test('an earlier depth holds while the search goes on', async ({ page }) => {
  await page.goto(link(BOTVINNIK));
  await expect(depthRows(page).nth(7)).toBeVisible();
  await button(page, '2').click();
  const count = await depthRows(page).count();
  await expect.poll(() => depthRows(page).count()).toBeGreaterThan(count);
  await expect(headline(page)).toContainText(/^\w+, .* at depth 2\./);
  await expect(region(page, 'Search tree')).toContainText('at depth 2');
  await page.getByRole('button', { name: 'Show the latest' }).click();
  await expect(headline(page)).toContainText(/^a6/);
});

test('a folded part opens by replay, can be cancelled, and can be linked to', async ({
  page,
  context,
}) => {
  skipUnlessLong();
  await page.goto(link(BOTVINNIK, 'algorithm=minimax&depth=5'));
  await finished(page);
  await expect(region(page, 'Search tree')).toContainText('% folded');
  const node = region(page, 'Node');
  const open = node.getByRole('button', { name: /^Open the/ });
  await page.locator('canvas').click({ position: { x: 500, y: 8 } });
  while (!(await open.isVisible())) await button(page, 'Deciding move').click();

  const searchers = () => page.workers().filter((one) => one.url().includes('search')).length;
  await open.click();
  await expect(region(page, 'Search tree').getByRole('progressbar')).toBeVisible();
  await expect.poll(() => searchers()).toBe(2);
  await button(page, 'Cancel').click();
  await expect.poll(() => searchers()).toBe(1);

  const score = await node.locator('dd').first().textContent();
  await open.click();
  await expect(region(page, 'Search tree').getByRole('progressbar')).toBeHidden();
  await button(page, 'Deciding move').click();
  await expect(node.locator('dd').first()).toHaveText(score);

  await button(page, 'Share').click();
  const other = await context.newPage();
  await other.goto(await page.getByLabel('Link to this view').inputValue());
  await expect(region(other, 'Node')).toHaveText(await node.textContent());
  await expectBoard(other, await page.locator('.play-board [data-fen]').getAttribute('data-fen'));
});
