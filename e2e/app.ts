import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Any uncaught error, or any request beyond the app's origin, fails the test. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(baseURL))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const skipUnlessLong = () =>
  test.skip(
    !process.env.PLYSCOPE_LONG,
    'It does not fit CI’s 20 minutes. PLYSCOPE_LONG=1 runs it.',
  );

export const firstView = (fen, query = '') => `./#/analyse?fen=${encodeURIComponent(fen)}&${query}`;
/** With every panel open. */
export const link = (fen, query = '') => firstView(fen, `show=depths,growth,node&${query}`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const depthRows = (page) => page.getByRole('table', { name: 'Depths' }).locator('tbody tr');
export const positionBox = (page) => page.getByRole('textbox', { name: 'Position' });
export const headline = (page) => region(page, 'Summary').getByRole('heading');
export const finished = (page) =>
  expect(page.locator('.progress')).toHaveAttribute('data-status', 'finished');
export const expectBoard = (page, fen) =>
  expect(page.locator('.play-board [data-fen]')).toHaveAttribute('data-fen', fen);

export async function paste(page, text) {
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await positionBox(page).focus();
  await page.keyboard.press('ControlOrMeta+v');
}

export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** With White at the bottom. */
export async function clickSquares(board, ...squares) {
  for (const square of squares) {
    const { width } = await board.boundingBox();
    const [file, rank] = [square.charCodeAt(0) - 97, Number(square[1])];
    await board.click({
      position: { x: ((file + 0.5) * width) / 8, y: ((8.5 - rank) * width) / 8 },
    });
  }
}

/** The bytes of the file that a click on `control` saves. */
export async function savedBy(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}

export async function download(page, panel, item) {
  await button(page, `Export ${panel}`).click();
  return savedBy(page, page.getByRole('menuitem', { name: item }));
}

/** In both themes, which differ only in colour. */
export async function seriousFindings(page) {
  const violations = [];
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    violations.push(...(await axe.analyze()).violations);
  }
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
