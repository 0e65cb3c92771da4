// What the user pasted, built or chose is still there after a reload, Back or a stray click.
import { button, depthRows, expect, finished, link, paste, positionBox, test } from './app';

const GAME = '1. e4 {my note} e5 (1... c5 2. Nf3) 2. Nf3 Nc6';
const ROOK = '8/8/8/8/8/2k5/1R6/K7 w - - 0 1';
const moves = (page) => page.getByRole('group', { name: 'Moves', exact: true });
const current = (page) => moves(page).locator('[aria-current]');

test('a game keeps its notes and the place in them', async ({ page }) => {
  await page.goto(link(ROOK, 'depth=1'));
  await paste(page, GAME);
  await expect(current(page)).toHaveText('Nc6');
  await positionBox(page).press('Enter');
  await positionBox(page).blur();
  for (const key of ['Home', 'ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/c7c5,g1f3&ply=2/);
  await paste(page, ROOK);
  await expect(moves(page)).toBeHidden();
  for (const way of ['goBack', 'reload']) {
    await page[way]();
    await expect(moves(page)).toContainText('my note');
    await expect(current(page)).toContainText('c5');
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await depthRows(page).first().scrollIntoViewIfNeeded();
  await expect(page.locator('.play-board')).toBeInViewport({ ratio: 1 });
});

test('a position is edited by a paste, and kept in the editor', async ({ page }) => {
  await page.goto(link(ROOK, 'depth=1'));
  await page.evaluate(() => navigator.clipboard.writeText('Q'));
  await positionBox(page).focus();
  await positionBox(page).evaluate((box) => box.setSelectionRange(15, 16));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(positionBox(page)).toHaveValue(ROOK.replace('R', 'Q'));

  await button(page, 'Set up a position').click();
  await button(page, 'Clear board').click();
  await page.mouse.click(2, 2);
  await expect(page).toHaveURL(/setup=8\/8\/8\/8\/8\/8/);
  await page.reload();
  await expect(page.getByLabel('FEN', { exact: true })).toHaveValue(/^(8\/){7}8 /);
});

test('a link shows its own view, whatever was on the screen before', async ({ page }) => {
  const go = (hash) => page.evaluate((to) => (location.hash = to), hash);
  await page.goto(link(ROOK, 'depth=3'));
  await finished(page);
  await page.getByLabel('Colour the tree').selectOption('ending');
  await button(page, 'Zoom in').click();
  await expect(page).toHaveURL(/zoom=/);
  await page.reload();
  await expect(page.getByLabel('Colour the tree')).toHaveValue('ending');
  await expect(button(page, 'Zoom out')).toBeEnabled();

  for (const screen of ['#/compare?nodes=99', '#/databases']) {
    await go(screen);
    await expect(page.locator(`main.${/\w+/.exec(screen)}`)).toBeVisible();
    await button(page, 'Flip board').click();
    await expect(page).toHaveURL(/flip=1/);
    await go(screen);
    await expect(page.locator('.play-board .orientation-white')).toBeVisible();
  }

  await go('#/learn/practice?ask=windows');
  await page.getByLabel('α at A', { exact: true }).fill('-inf');
  await expect(page).toHaveURL(/answers=/);
  await page.reload();
  await expect(page.getByLabel('α at A', { exact: true })).toHaveValue('-inf');

  await go('#/learn/stepper?tree=((3 12) (2 4))&step=5');
  const text = page.locator('.learn-side textarea');
  for (const tree of ['(3)', '((3 12) (2 4) (7 1))']) await text.fill(tree);
  await expect(page.getByRole('slider', { name: 'Step', exact: true })).toHaveValue('5');
});
