// Links that version 0.1 wrote, and a browser profile that it left, as `scripts/capture-release.ts` recorded them.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { test as base, button, expect, region } from './app';

const STORED = 'test/support/stored';
const { links, sequence } = JSON.parse(readFileSync(`${STORED}/release-v1.json`, 'utf8'));
const profile = JSON.parse(gunzipSync(readFileSync(`${STORED}/profile-v1.json.gz`)));
const captions = links.map((_, i) => `View ${i + 1}`);
const captionsOn = (page) =>
  expect.poll(() =>
    page.getByLabel(/^Caption of/).evaluateAll((boxes) => boxes.map(({ value }) => value)),
  );

base('each link shows what it showed, and so does a sequence of them', async ({ page }) => {
  for (const { hash, selector, attribute, value } of links) {
    await page.goto(`./${hash}`);
    await expect(page.locator(selector).first(), hash).toHaveAttribute(attribute, value);
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await page.goto(`./${sequence}`);
  for (const caption of captions) await expect(page.locator('main')).toContainText(caption);
});

const returning = base.extend({
  storageState: ({ baseURL }, use) =>
    use({ cookies: [], origins: [{ ...profile, origin: new URL(baseURL).origin }] }),
});

returning('its theme, sequence, run, book and table are all there', async ({ page }) => {
  await page.goto('./#/sequence');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await captionsOn(page).toEqual(captions);
  await page.goto('./#/lab');
  await region(page, 'Runs').getByRole('listitem').getByRole('button').click();
  await expect(region(page, 'Run')).toContainText('10 of 10 positions, finished');
  await page.goto('./#/databases/book?depth=1&size=8');
  await expect(region(page, 'Book tree')).toContainText('9 positions expanded');
  // Another ending, so that this table is not built anew.
  await page.goto('./#/databases?fen=k7/8/K7/B7/8/8/8/8_w');
  await button(page, 'Stored tables').click();
  await expect(page.getByRole('dialog')).toContainText('KRK');
});
