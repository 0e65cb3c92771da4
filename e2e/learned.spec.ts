import { plyscope } from '../test/support/cli';
import { BOTVINNIK } from '../test/support/positions';
import { button, expect, firstView, region, test } from './app';

const nodesWith = (...flags) =>
  String(plyscope(['analyse', BOTVINNIK, '--depth=8', '--json', ...flags]).records.at(-1).nodes);

test('a link of version 0.1 keeps its evaluation; the net loads when chosen, and prices the men', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => /\/learned-/.test(request.url()) && fetched.push(request.url()));
  const progress = page.locator('.progress');
  await page.goto(firstView(BOTVINNIK, 'algorithm=alphabeta&depth=8&lines=1'));
  await expect(progress).toHaveAttribute('data-nodes', nodesWith('--evaluation=handwritten'));
  await expect(region(page, 'Summary')).toContainText('handwritten evaluation');
  await expect(region(page, 'Summary')).toContainText('Both a6 and Ne6 climb');
  expect(fetched).toEqual([]);

  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Evaluation' }).selectOption('Learned');
  await page.keyboard.press('Escape');
  await expect(progress).toHaveAttribute('data-nodes', nodesWith());
  await expect(region(page, 'Summary')).not.toContainText(/handwritten|climb/);
  expect(fetched).not.toEqual([]);

  await button(page, 'Show what each man is worth').click();
  await page.reload();
  await expect(
    page.getByRole('list', { name: 'What the net thinks' }).getByRole('listitem'),
  ).toHaveCount(9);
});
