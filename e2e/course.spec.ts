// A lecturer's standard exercises, each set up by hand and then opened from its link.
import {
  button,
  expect,
  finished,
  headline,
  region,
  seriousFindings,
  test,
  type,
  skipUnlessLong,
} from './app';

test.use({ viewport: { width: 1280, height: 720 } });

const narration = (page) => page.getByRole('status', { name: 'Narration' });
const card = (page, title) => page.locator(`.card[data-node="${title}"]`);
const tree = (page) => page.getByRole('textbox', { name: 'Tree' });
const choose = (page, name, label) =>
  page.getByRole('combobox', { name, exact: true }).selectOption({ label });

/** Goes to the last step, and then opens the address afresh. */
async function endsWith(page, text) {
  await page.getByRole('heading', { name: 'Your own tree' }).click();
  await page.keyboard.press('End');
  await expect(narration(page)).toContainText(text);
  await expect(page).toHaveURL(/step=/);
  await page.reload();
  await expect(narration(page)).toContainText(text);
}

test('tic-tac-toe to depth 2 with symmetry, and then twenty steps of UCT', async ({ page }) => {
  await page.goto('./#/learn/stepper');
  await button(page, 'Game').click();
  await expect(page.locator('.card .little-board')).toHaveCount(16);
  await endsWith(page, 'X plays X5, after reading 8 of the 12 leaves');
  expect(await seriousFindings(page)).toEqual([]);
  await choose(page, 'Search', 'Monte Carlo');
  await endsWith(page, 'After 20 iterations');
  await expect(page.locator('.card')).toHaveCount(21);
  await page.keyboard.press('Home');
  await expect(page.locator('.card')).toHaveCount(1);
});

test('an expectimax tree, a negamax trace with strict cuts, and an unknown leaf', async ({
  page,
}) => {
  await page.goto('./#/learn/stepper');
  await tree(page).fill('((3 5)(3 9))');
  await button(page, 'Settings').click();
  await choose(page, 'Form', 'Negamax');
  await choose(page, 'Cut', 'Only when α > β');
  await page.keyboard.press('Escape');
  await endsWith(page, 'after reading all 4 leaves');
  await expect(card(page, 'B')).toContainText('−3');
  await expect(page.getByRole('list', { name: 'Pseudocode' })).toContainText('α > β');

  await tree(page).fill('((3 5)(x 9))');
  await expect(region(page, 'The unknown leaf')).toContainText('B2 is cut for x < 3.');
  await page.getByRole('slider', { name: 'x', exact: true }).fill('2.5');
  await endsWith(page, 'Max plays A');
  await expect(card(page, 'B2')).toHaveAttribute('data-state', 'pruned');
  await page.getByRole('link', { name: 'Practise on it' }).click();
  for (const [claim, range] of [
    ['B2 is cut', 'x <= 3'],
    ['Max plays A', 'x <= 3'],
    ['Max plays B', 'x > 3'],
  ])
    await page.getByLabel(claim).fill(range);
  await button(page, 'Check').click();
  await expect(narration(page)).toContainText('Your range holds x = 3');
  await type(page, 'B2 is cut', 'x < 3');
  await expect(narration(page)).toContainText('All correct.');

  await page.goBack();
  await tree(page).fill('(chance(10 8) chance(2 15))');
  await expect(page.getByText('Alpha-beta cannot handle chance nodes')).toBeVisible();
  await endsWith(page, 'The root is worth 9');
});

test('a small game in Analyse, in Compare, and against a search', async ({ page }) => {
  skipUnlessLong();
  await page.goto('./');
  await choose(page, 'Game', 'Nim');
  await finished(page);
  await expect(page.getByRole('group', { name: 'Verdict' })).toContainText('First wins');
  await expect(headline(page)).toContainText('1:2');
  await button(page, 'Play 1:2').click();
  await choose(page, 'Algorithm', 'Proof numbers');
  await expect(headline(page)).toContainText('Second cannot force a win');
  await page.reload();
  await expect(headline(page)).toContainText('Second cannot force a win');

  await page.getByRole('link', { name: 'Compare' }).click();
  await expect(region(page, 'Summary')).toContainText('with best play every move loses');
  await choose(page, 'Game', 'Tic-tac-toe');
  await type(page, 'Position', 'xo..x...o');
  await expect(region(page, 'Summary')).toContainText('All were right');
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'Analyse', exact: true }).click();
  await page.getByRole('link', { name: 'Play it' }).click();
  await button(page, 'Play 6').click();
  await expect(narration(page)).toContainText(/played O4.*it is a draw.*Your move, as X/);
  await page.reload();
  await expect(page.getByRole('list', { name: 'Moves' })).toContainText('Best move O4');
  await button(page, 'Take back').click();
  await expect(page.locator('.grid-board')).toHaveAttribute('data-grid', 'xo./.x./..o');
});
