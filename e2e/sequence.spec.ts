import { BOTVINNIK } from '../test/support/positions';
import {
  button,
  depthRows,
  expect,
  link,
  positionBox,
  savedBy,
  seriousFindings,
  test,
  type,
} from './app';

const route = (depth) => link(BOTVINNIK, `depth=${depth}`).slice(2);
const fileOf = (captions, version = 1) =>
  JSON.stringify({
    format: 'plyscope-sequence',
    version,
    title: 'Week 3',
    views: captions.map((caption, i) => ({ link: route(i + 1), caption })),
  });
const caption = (page) => page.getByRole('status', { name: 'Caption' });
const captions = (page) =>
  expect.poll(() =>
    page.getByLabel(/^Caption of/).evaluateAll((boxes) => boxes.map(({ value }) => value)),
  );
const openFile = (page, text) =>
  page
    .locator('[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(text) });

async function startWith(page, stored) {
  await page.addInitScript((text) => (localStorage['plyscope.sequence'] ??= text), stored);
  await page.goto('./#/sequence');
}

test('a lecturer collects views, edits them and plays them with a clicker', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(`./${route(2)}`);
  await button(page, 'Share').click();
  await type(page, 'Caption', 'Two <b>plies</b>');
  await expect(page.getByText('Added as view 1.')).toBeVisible();
  await page.getByRole('link', { name: 'My sequence (1)' }).click();

  await type(page, 'Link to add', 'https://example.org/');
  await expect(page.getByRole('alert')).toContainText('not a view of Plyscope');
  await type(page, 'Link to add', route(1));
  await type(page, 'Link of view 2', `https://example.org/${route(3)}`);
  await page.getByLabel('Caption of view 2').pressSequentially('Three');
  await button(page, 'Move view 2 up').press('Enter');
  await expect(button(page, 'Move view 1 up')).toBeFocused();
  await button(page, 'Remove view 1').click();
  await captions(page).toEqual(['Two <b>plies</b>']);
  await button(page, 'Undo').click();
  await captions(page).toEqual(['Three', 'Two <b>plies</b>']);
  expect(await seriousFindings(page)).toEqual([]);

  await button(page, 'Present').click();
  await expect(caption(page)).toHaveText('Three');
  await expect(depthRows(page)).toHaveCount(3);
  await positionBox(page).focus();
  await page.keyboard.press('PageDown');
  await expect(depthRows(page)).toHaveCount(2);
  await page.reload();
  await expect(caption(page)).toHaveText('Two <b>plies</b>');
  await expect(page.getByText('2 / 2')).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);

  await button(page, 'Full screen').last().click();
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.keyboard.press('PageUp');
  await expect(depthRows(page)).toHaveCount(3);
  expect(await seriousFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('navigation')).toBeVisible();
  await button(page, 'Leave the sequence').click();
  await captions(page).toEqual(['Three', 'Two <b>plies</b>']);
});

test("a clicker goes through a tree's own steps where asked, and then on", async ({ page }) => {
  const views = [
    { link: '#/learn/stepper?step=15', caption: 'Stepped', stepThrough: true },
    { link: '#/learn/stepper?step=9', caption: 'Still' },
    { link: '#/learn/minimax?step=1', caption: 'Lesson' },
  ];
  await startWith(page, JSON.stringify({ format: 'plyscope-sequence', version: 1, views }));
  await button(page, 'Present').click();
  const step = page.getByRole('slider', { name: 'Step' });
  await expect(step).toHaveValue('15');
  for (const [key, text, value] of [
    ['PageDown', 'Stepped', '16'],
    ['PageDown', 'Still', '9'],
    ['PageDown', 'Lesson', '1'],
    ['PageUp', 'Still', '9'],
    ['PageUp', 'Stepped', '15'],
    ['PageUp', 'Stepped', '14'],
  ]) {
    await page.keyboard.press(key);
    await expect(caption(page)).toHaveText(text);
    await expect(step).toHaveValue(value);
  }
});

test('links and files carry a sequence, and never cost the user their own', async ({ page }) => {
  await startWith(page, fileOf(['α', 'β']));
  const file = String(await savedBy(page, button(page, 'Save as file')));
  await button(page, 'Save as link').click();
  await page.getByLabel('Opens on').selectOption('1');
  await expect(page.getByLabel('Link to this sequence')).toHaveValue(/view=2/);
  const url = await page.getByLabel('Link to this sequence').inputValue();
  await page.keyboard.press('Escape');
  await page.getByLabel('Caption of view 1').fill('Mine');

  for (const [open, cause] of [
    [() => openFile(page, file.slice(0, -20)), 'file "a.json" could not be opened. It is damaged'],
    [() => openFile(page, fileOf([], 2)), 'newer Plyscope'],
    [() => page.goto(url.slice(0, -20)), 'link could not be opened. It is damaged'],
  ]) {
    await open();
    await expect(page.getByRole('alert')).toContainText(cause);
    await captions(page).toEqual(['Mine', 'β']);
  }

  await page.goto(url);
  await expect(caption(page)).toHaveText('β');
  await button(page, 'Leave the sequence').click();
  await page.getByRole('link', { name: 'Back to mine' }).click();
  await captions(page).toEqual(['Mine', 'β']);

  await openFile(page, `\uFEFF${file.replaceAll('\n', '\r\n')}`);
  await button(page, 'Replace mine with it').click();
  await captions(page).toEqual(['α', 'β']);
  await button(page, 'Undo').click();
  await captions(page).toEqual(['Mine', 'β']);
});

test('a damaged draft is left alone, and full storage loses nothing that is open', async ({
  page,
}) => {
  const damaged = fileOf(['a']).slice(0, -5);
  await startWith(page, damaged);
  await type(page, 'Link to add', route(1));
  await expect(page.getByRole('alert')).toContainText('stored sequence could not be read');
  expect(await page.evaluate(() => localStorage['plyscope.sequence'])).toBe(damaged);
  await button(page, 'Discard it').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Caption of view 1').fill('Kept');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  await button(page, 'Present').click();
  await expect(caption(page)).toHaveText('Kept');
  await expect(page.getByRole('alert')).toContainText('a reload will leave the sequence');
});

test('a view is embedded without chrome or focus, and stays so over a reload', async ({
  page,
  baseURL,
}) => {
  await page.goto(link(BOTVINNIK, 'depth=2'));
  await button(page, 'Share').click();
  await button(page, 'Embed').click();
  const html = await page.getByLabel('HTML to embed this view').inputValue();
  // This course page also denies its frame the full screen.
  const body = html.replace('allowfullscreen', `allow="fullscreen 'none'"`);
  await page.route('**/course', (request) => request.fulfill({ contentType: 'text/html', body }));
  await page.goto('./course');
  const frame = page.frameLocator('iframe');
  await expect(depthRows(frame)).toHaveCount(2);
  await expect(page.locator('iframe')).not.toBeFocused();

  await positionBox(frame).fill('4k3/8/8/8/8/8/4P3/4K3 w - - 0 1');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.frames()[1].url()).toContain('4P3');
  await Promise.all([
    page.waitForEvent('framenavigated'),
    page.frames()[1].evaluate(() => location.reload()),
  ]);
  const way = frame.getByRole('link', { name: 'Open in Plyscope' });
  await expect(way).toHaveAttribute(
    'href',
    new RegExp(`^${baseURL}#/analyse\\?fen=4k3(?!.*embed)`),
  );
  await expect(frame.getByRole('navigation')).toHaveCount(0);

  await button(frame, 'Full screen').click();
  await expect(way).toBeHidden();
  await button(frame, 'Leave full screen').click();
  await expect(way).toBeVisible();
});
