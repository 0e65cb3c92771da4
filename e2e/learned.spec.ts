import { plyscope } from '../test/support/cli';
import { BOTVINNIK } from '../test/support/positions';
import { button, expect, finished, firstView, region, test } from './app';

test('the learned evaluation loads only when chosen, agrees with the command line, and prices the men', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => /\/learned-/.test(request.url()) && fetched.push(request.url()));
  await page.goto(firstView(BOTVINNIK, 'depth=8&lines=1'));
  await finished(page);
  expect(fetched).toEqual([]);

  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Evaluation' }).selectOption('Learned');
  await page.keyboard.press('Escape');
  const { nodes } = plyscope([
    'analyse',
    BOTVINNIK,
    '--depth=8',
    '--evaluation=learned',
    '--json',
  ]).records.at(-1);
  await expect(page.locator('.progress')).toHaveAttribute('data-nodes', String(nodes));
  await expect(region(page, 'Summary')).toContainText('learned evaluation');
  expect(fetched).not.toEqual([]);

  await button(page, 'Show what each man is worth').click();
  await page.reload();
  await expect(
    page.getByRole('list', { name: 'What the net thinks' }).getByRole('listitem'),
  ).toHaveCount(9);
});
