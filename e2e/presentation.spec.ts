import { BOTVINNIK } from '../test/support/positions';
import { button, download, expect, finished, link, seriousFindings, test } from './app';

const VIEW = link(BOTVINNIK, 'depth=6&at=6&line=a5a6');

test('axe finds nothing serious, in any dialog', async ({ page }) => {
  await page.goto(VIEW);
  await finished(page);
  expect(await seriousFindings(page)).toEqual([]);
  for (const opener of ['Settings', 'Examples', 'Set up a position', 'Keys and help']) {
    await button(page, opener).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await seriousFindings(page)).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test('the screen fits a desktop and a projector whole, and a phone in width', async ({ page }) => {
  await page.goto(VIEW);
  await finished(page);
  for (const [width, height] of [
    [1440, 900],
    [1280, 720],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    if (width > 390)
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  }
});

test('the chosen theme outlasts a reload', async ({ page }) => {
  await page.goto(VIEW);
  await button(page, 'Theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('each chart saves as SVG, PNG and CSV, and shows its data as a table', async ({ page }) => {
  await page.goto(VIEW);
  await finished(page);
  for (const [panel, label, header] of [
    ['evaluation by depth', 'Ne6', 'depth,move,uci,centipawns'],
    ['growth', 'Minimal tree', 'depth,nodes,branching_factor'],
    ['search tree', 'a6', 'node,ply,line,window'],
  ]) {
    const svg = String(await download(page, panel, 'Save as SVG'));
    expect(svg).toContain(label);
    expect(svg).not.toContain('var(');
    expect(String((await download(page, panel, 'Save as PNG')).subarray(1, 4))).toBe('PNG');
    const csv = String(await download(page, panel, 'Save data as CSV'))
      .trim()
      .split('\n');
    expect(csv[0]).toContain(header);
    await button(page, `Export ${panel}`).click();
    await page.getByRole('menuitem', { name: 'Show data as a table' }).click();
    await expect(page.getByRole('dialog').locator('tr')).toHaveCount(csv.length);
    await button(page, 'Close').click();
  }
});

test('a term is explained on focus, and ? lists the keys', async ({ page }) => {
  await page.goto(VIEW);
  await finished(page);
  await page.getByText('Branching factor', { exact: true }).focus();
  await expect(page.getByRole('tooltip')).toContainText('each further ply');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Flip the board');
});
