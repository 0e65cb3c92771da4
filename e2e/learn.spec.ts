import { BOTVINNIK } from '../test/support/positions';
import {
  button,
  download,
  expect,
  paste,
  positionBox,
  region,
  seriousFindings,
  test,
  type,
} from './app';

const FIRST_TREE = '((3 12 8) (2 4 6) (14 5 2))';
const treeBox = (page) => page.getByRole('textbox', { name: 'Tree' });
const narration = (page) => page.getByRole('status', { name: 'Narration' });
const card = (page, name) => page.locator(`[data-node="${name}"]`);
const pruned = (scope) =>
  expect.poll(() =>
    scope
      .locator('[data-state=pruned]')
      .evaluateAll((cards) => cards.map(({ dataset }) => dataset.node)),
  );

test.use({ viewport: { width: 1280, height: 720 } });

test('a lecturer types a tree, steps through it and saves a step', async ({ page }) => {
  await page.goto('./#/learn');
  await expect(page.getByRole('list', { name: 'Lessons' })).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('link', { name: 'Your own tree' }).click();

  await treeBox(page).fill('((5 6) (4 y))');
  await expect(page.getByRole('alert')).toContainText('Column 11');
  await page.getByLabel('Search', { exact: true }).selectOption('minimax');
  await page.getByLabel('Search', { exact: true }).selectOption('alphabeta');
  await page.getByTitle('Go to the place').click();
  await page.keyboard.type('"<b>"=9');
  await expect(treeBox(page)).toHaveValue('((5 6) (4 "<b>"=9))');

  // The clicker works with the focus still in the text.
  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  await expect(page.getByRole('slider', { name: 'Step' })).toHaveValue('1');
  await button(page, 'Next cut-off or expansion').click();
  await expect(narration(page)).toContainText('<b>');
  await pruned(page).toEqual(['<b>']);
  await expect(page).toHaveURL(/step=8/);
  await page.reload();
  await pruned(page).toEqual(['<b>']);

  const svg = String(await download(page, 'tree', 'Save as SVG'));
  expect(svg).toMatch(/<title>[^<]*&lt;b&gt;.*>≤ 4</s);
  expect(svg).not.toContain('var(--');

  await button(page, 'Side by side').click();
  await page.keyboard.press('End');
  await expect(region(page, 'Tree')).toContainText('Leaves read: 3');
  await expect(region(page, 'Second tree')).toContainText('Leaves read: 4');
  await page.keyboard.press('f');
  await expect(page.getByRole('navigation')).toBeHidden();
  await button(page, 'Leave full screen').click();
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('edits by pointer, reordering and random trees can all be undone', async ({ page }) => {
  await page.goto('./#/learn/stepper');
  await card(page, 'B').click();
  await button(page, 'Add a child').click();
  await type(page, 'Value', '7');
  await button(page, 'Move left').click();
  await expect(treeBox(page)).toHaveValue('((3 12 8) (2 4 7 6) (14 5 2))');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(treeBox(page)).toHaveValue('((3 12 8) (2 4 6 7) (14 5 2))');

  await page.getByRole('button', { name: 'Best first' }).click();
  await page.keyboard.press('End');
  await expect(region(page, 'Tree')).toContainText('Leaves read: 5');
  await button(page, 'Random').click();
  await page.getByLabel('Moves').fill('12');
  await page.getByLabel('Levels').fill('4');
  await button(page, 'Make the tree').click();
  await expect(page.getByRole('alert')).toContainText('up to 2,000 nodes');
  await page.getByLabel('Levels').fill('3');
  await button(page, 'Make the tree').click();
  await page.keyboard.press('Escape');
  await expect(region(page, 'Tree')).toContainText('Leaves read: 155');

  for (let undos = 0; undos < 4; undos++) await button(page, 'Undo').click();
  await expect(treeBox(page)).toHaveValue(FIRST_TREE);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').click();
  await expect(card(page, 'B4')).toBeVisible();
});

test('a chess position unfolds, with a board for each node', async ({ page }) => {
  await page.goto('./#/learn/stepper');
  await button(page, 'Chess').click();
  await page.keyboard.press('n');
  await pruned(page).not.toEqual([]);
  await paste(page, BOTVINNIK);
  const board = page.locator('.node-board [data-fen]');
  await expect(board).toHaveAttribute('data-fen', BOTVINNIK);
  await card(page, '40.a6').hover();
  await expect(board).toHaveAttribute('data-fen', /^5b2\/2N4p\/P1n5/);

  await page.getByLabel('Plies').selectOption('6');
  await expect(page.getByRole('alert')).toContainText('up to 2,000 nodes');
  await expect(page.getByLabel('Plies')).toHaveValue('2');
  await page.getByLabel('Moves at each node').selectOption('');
  await paste(page, 'r2qk2r/1b2q3/2n2n2/3q4/1Q3Q2/2N2N2/1B2Q3/R2QK2R w - - 0 1');
  await expect(positionBox(page)).toHaveValue(/^r2qk2r/);
  await expect(page.getByRole('alert')).toContainText('Take fewer plies');
  await button(page, 'Typed').click();
  await expect(treeBox(page)).toHaveValue(FIRST_TREE);
});

test('a student answers wrongly, watches why, and then answers rightly', async ({ page }) => {
  await page.goto('./#/learn/stepper');
  await page.getByRole('link', { name: 'Practise on it' }).click();
  await page.getByLabel('Cut B2').check();
  await button(page, 'Check').click();
  await expect(narration(page)).toContainText('You kept B3, but it is cut.');
  await page.getByRole('link', { name: 'Watch it step by step' }).click();
  await expect(page.getByRole('slider', { name: 'Step' })).toHaveValue('9');
  await page.goBack();
  await card(page, 'B3').click();
  await button(page, 'Check').click();
  await expect(narration(page)).toContainText('All correct.');

  await page.getByLabel('Exercise').selectOption('values');
  for (const [node, value] of Object.entries({ A: '3', B: '2', C: '5' }))
    await page.getByLabel(`Value at ${node}`).fill(value);
  await type(page, 'Value at the root', '3');
  await expect(narration(page)).toContainText('The value at C is 2, not 5.');
  await type(page, 'Value at C', '2');
  await expect(narration(page)).toContainText('All correct.');

  await page.goto('./#/learn/practice?ask=proof&tree=((L W) (W))');
  await button(page, 'B').click();
  await expect(narration(page)).toContainText('Not B.');
  for (const leaf of ['A', 'B']) await button(page, leaf).click();
  await expect(narration(page)).toContainText('All correct.');
});

test('a worksheet gives nothing away, and its solution has the cuts', async ({ page }) => {
  await page.addInitScript(() => (window.print = () => (window.prints = (window.prints ?? 0) + 1)));
  await page.goto('./#/learn/stepper?tree=(((3 5) (6 9)) ((1 2) (0 4)))&step=12');
  const print = async (item, count) => {
    await page.emulateMedia({ media: 'screen' });
    await button(page, 'Print').click();
    await page.getByRole('menuitem', { name: item }).click();
    await page.waitForFunction((wanted) => window.prints === wanted, count);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('main')).toBeHidden();
    return page.getByRole('article');
  };

  const worksheet = await print('Blank worksheet', 1);
  await expect(worksheet.locator('[data-state=unseen]')).toHaveCount(15);
  const width = (name) => card(worksheet, name).locator('rect').getAttribute('width');
  expect(await width('B2')).toBe(await width('B1'));
  await pruned(await print('Solution', 2)).toEqual(['B2', 'A22', 'B21', 'B22']);
});

test('a damaged link loses nothing, even over a reload', async ({ page }) => {
  await page.goto('./#/learn/stepper?tree=((1 2) 3)&step=2');
  await expect(treeBox(page)).toHaveValue('((1 2) 3)');
  await page.goto('./#/learn/stepper?tree=((7 8');
  await expect(page.getByRole('alert')).toContainText('never closed');
  await expect(page).toHaveURL(/step=2/);
  await page.reload();
  await expect(treeBox(page)).toHaveValue('((1 2) 3)');
});

test('an embedded step has no chrome, and still steps', async ({ page }) => {
  await page.goto('./#/learn/stepper?step=8&embed=1');
  await expect(card(page, 'B')).toContainText('≤ 2');
  await page.keyboard.press('PageDown');
  await pruned(page).toEqual(['B2', 'B3']);
  await expect(page.getByRole('navigation')).toHaveCount(0);
  await expect(treeBox(page)).toBeHidden();
});

test('the stepper, practice and the index are accessible', async ({ page }) => {
  await page.goto('./#/learn/stepper?b=proof&step=9');
  await card(region(page, 'Tree'), 'A').click();
  await expect(region(page, 'Chosen node')).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
  await page.goto('./#/learn/practice');
  await button(page, 'Check').click();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByRole('link', { name: 'All lessons' }).click();
  await expect(page.getByRole('list', { name: 'Lessons' })).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);
});
