import { button, expect, paste, region, seriousFindings, test } from './app';

const DAMAGED = '1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Ne3 5. Nxe5 Bxdl 6. Bxf7+ Ke7 7. Nd5#';

test('a game that fails is repaired, with a choice that survives a reload, and loaded', async ({
  page,
}) => {
  await page.goto('./#/analyse?depth=1');
  await paste(page, DAMAGED);
  await button(page, 'Repair the game…').click();
  const changes = region(page, 'Changes');
  await expect(region(page, 'The repair')).toContainText('3 changes in 7 moves, 2 in doubt');
  expect(await seriousFindings(page)).toEqual([]);
  const other = changes.getByRole('row', { name: 'was missing' }).getByRole('button').last();
  const san = await other.innerText();
  await other.click();
  await page.reload();
  await expect(changes.getByRole('row', { name: 'your choice' })).toContainText(
    `4…${san} was missing`,
  );
  await button(page, 'Load the mended game').click();
  await expect(page).toHaveURL(/moves=e2e4,e7e5,.*b1c3,.*c3d5/);
});
