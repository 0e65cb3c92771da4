import { readdirSync, readFileSync } from 'node:fs';
import { expect, seriousFindings, test } from './app';
import { layoutFaults } from './labels';

const FOLDER = 'src/study/learn/lessons';
const LESSONS = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.json'))
  .map((name) => JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8')));

test.use({ viewport: { width: 1280, height: 720 }, actionTimeout: 20_000 });

const narration = (page) => page.getByRole('status', { name: 'Narration' });
const searched = (page) => expect(page.locator('.learn [aria-busy=true]')).toHaveCount(0);

/** Notes in the page what the narration said as each key went down, which saves a call a step. */
function listen() {
  const said = (window.said = []);
  const note = () => said.push(document.querySelector('[aria-label=Narration]')?.textContent);
  addEventListener('keydown', ({ key }) => key.startsWith('Page') && note(), true);
}

test('a clicker takes a lesson to its end and back, and each step fits a projector', async ({
  page,
}) => {
  test.slow();
  await page.addInitScript(listen);
  // CI has time for every third. The unit tests go through the steps of all.
  for (const { id, title } of LESSONS.filter((_, i) => process.env.PLYSCOPE_LONG ?? i % 3 === 0)) {
    await test.step(title, async () => {
      await page.goto('./#/learn');
      await page.getByRole('list', { name: 'Lessons' }).locator(`[href$="/${id}"]`).press('Enter');
      const slider = page.getByRole('slider', { name: 'Step', exact: true });
      const last = Number(await slider.getAttribute('max'));

      const faults = [];
      for (let step = 0; step <= last; step++) {
        if (step > 0) await page.keyboard.press('PageDown');
        if ((await page.evaluate(layoutFaults)).length === 0) continue;
        // A panel that a new scene resizes is measured a frame later.
        await page.waitForTimeout(300);
        faults.push(...(await page.evaluate(layoutFaults)).map((fault) => `${step}: ${fault}`));
      }
      expect.soft(faults, title).toEqual([]);
      await expect(slider).toHaveValue(String(last));

      // As fast as a held key.
      await Promise.all(Array.from({ length: last }, () => page.keyboard.down('PageUp')));
      await page.keyboard.up('PageUp');
      const said = await page.evaluate(() => window.said.splice(0));
      const forwards = said.slice(0, last + 1);
      expect(forwards.filter((text, i) => text === forwards[i - 1])).toEqual([]);
      expect(said.slice(last)).toEqual(forwards.slice(1).toReversed());
      await expect(narration(page)).toHaveText(forwards[0]);
      await expect(page).toHaveURL(/step=0$/);
    });
  }
});

test('a clicker goes on into the next lesson, and back to the end of the last', async ({
  page,
}) => {
  await page.goto('./#/learn/minimax?step=999');
  const closing = await narration(page).textContent();
  await page.keyboard.press('PageDown');
  await expect(page).toHaveURL(/tic-tac-toe\?step=0$/);
  await page.keyboard.press('PageUp');
  await expect(narration(page)).toHaveText(closing);
});

test('a lesson is accessible, with a tree and with the engine', async ({ page }) => {
  await page.goto('./#/learn/bstar?step=18');
  await expect(page.getByRole('img', { name: /game tree/ })).toBeVisible();
  expect(await seriousFindings(page)).toEqual([]);

  await page.keyboard.press('End');
  await expect(page.getByRole('region', { name: 'Results' })).toContainText('60,000 nodes');
  await searched(page);
  expect(await seriousFindings(page)).toEqual([]);
});

test('the layout check notices a label that overlaps or is clipped', async ({ page }) => {
  await page.goto('./#/learn/minimax');
  await expect(page.getByRole('img', { name: /game tree/ })).toBeVisible();
  await page.addStyleTag({
    content: '.card .name { font-size: 60px } .lesson-text { font-size: 40px }',
  });
  expect(await page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining(['“A2” overlaps “A1”', '“Root” is clipped', 'learn-side scrolls']),
  );
});
