import { BOTVINNIK } from '../test/support/positions';
import { button, depthRows, expect, expectBoard, headline, positionBox, region } from './app';
import { test, visit } from './host';

test.use({ viewport: { width: 1280, height: 720 } });

/** Presses Tab until the control has the focus, which shows that the keyboard can reach it. */
async function tabTo(control) {
  await expect(control).toBeVisible();
  const element = await control.elementHandle();
  const key = await element.evaluate((own) =>
    own.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
      ? 'Shift+Tab'
      : 'Tab',
  );
  const hasFocus = () => element.evaluate((own) => own === document.activeElement);
  for (let presses = 0; presses < 60 && !(await hasFocus()); presses++)
    await control.page().keyboard.press(key);
  await expect(control).toBeFocused();
}

test('a lecturer, offline and by keyboard, goes from a lesson to chess and back', async ({
  page,
  host,
}) => {
  const { keyboard } = page;
  const use = (control, key = 'Enter') => tabTo(control).then(() => keyboard.press(key));
  const go = (name) => use(page.getByRole('link', { name }).first());
  const narration = page.getByRole('status', { name: 'Narration' });
  await visit(page);
  host.up = false;

  await go('Learn');
  await go('Alpha-beta cut-offs');
  await expect(narration).toBeVisible();
  for (let step = 0; step < 5; step++) await keyboard.press('PageDown');
  await expect(page).toHaveURL(/step=5/);
  const said = await narration.innerText();

  await go('Change this tree');
  // The clicker must not change a convention whose menu has the focus.
  await use(button(page, 'Settings'));
  await use(page.getByLabel('Form'), 'PageDown');
  await expect(page.getByLabel('Form')).toHaveValue('minimax');
  await keyboard.press('Escape');
  await use(page.getByRole('textbox', { name: 'Tree' }), 'ControlOrMeta+a');
  await keyboard.type('((2 4 6) (14 5 2) (3 12 8))');
  await use(button(page, 'Next cut-off or expansion'), 'End');
  await expect(region(page, 'Tree')).toContainText('Leaves read: 9');
  await use(page.getByRole('button', { name: 'Best first' }));
  await keyboard.press('End');
  await expect(region(page, 'Tree')).toContainText('Leaves read: 5');

  await use(button(page, 'Chess'));
  await use(page.getByRole('link', { name: /Analyse/ }).last());
  await expect(region(page, 'Summary')).toBeVisible();
  await use(button(page, 'Settings'));
  await use(page.getByLabel('Depth limit'), '4');
  await use(button(page, 'All off'));
  await keyboard.press('Escape');
  await expect(page).toHaveURL(/off=/);
  await use(button(page, 'Depths'));
  await expect(depthRows(page)).toHaveCount(4);

  await go('Compare');
  await use(button(page, 'Presets'));
  await use(page.getByRole('button', { name: /A mate in 38/ }));
  await expect(headline(page)).toContainText('Only Proof numbers and df-pn saw a mate');
  await use(positionBox(page), 'ControlOrMeta+a');
  await keyboard.insertText(BOTVINNIK);
  await keyboard.press('Enter');
  await expect(page.locator('main [data-fen]').first()).toHaveAttribute('data-fen', BOTVINNIK);
  await go('Analyse');
  await expectBoard(page, BOTVINNIK);

  await go('Learn');
  await go('Back to the lesson: Alpha-beta cut-offs');
  await expect(page).toHaveURL(/alpha-beta\?step=5/);
  await expect(narration).toHaveText(said);
});
