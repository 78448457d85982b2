import { button, cli, expect, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const field = (scope, label) => scope.getByLabel(label, { exact: true });
const history = (page) => page.getByRole('table', { name: 'History' }).getByRole('link');

async function expectRefused(input, text, sentence) {
  await input.fill(text);
  await input.press('Enter');
  await expect(input).toHaveAccessibleDescription(new RegExp(`^${RegExp.escape(sentence)}`));
  await expect(input).toHaveAttribute('aria-invalid', 'true');
  await expect(input).toHaveValue(text);
}

async function expectMended(input, text) {
  await input.fill(text);
  await expect(input).not.toHaveAttribute('aria-invalid');
}

/** The second click comes only once `changed` has come true, as it does for a slow hand or a fast machine. */
async function doubleClick(page, control, changed) {
  await control.hover();
  await page.mouse.down();
  await page.mouse.up();
  await changed();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a figure's and a journal's fields say what is wrong, until it is mended", async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Open the published matrix').click();
  await button(page, 'About').click();
  await expectRefused(field(page, 'Name'), '', 'The name cannot be empty.');
  await expectRefused(field(page, 'Name'), 'x'.repeat(201), 'The name must have at most 200 characters.');
  await page.keyboard.press('Escape');
  await expect(field(page, 'Name')).toHaveValue('Mariano, Parisi & Pascazio');

  await link(page, 'Figures').click();
  await button(page, 'New figure').click();
  await button(page, 'Make the figure').dblclick();
  await expectRefused(field(page, 'Name of the figure'), ' ', 'The name cannot be empty.');
  for (const text of ['', 'wide', '29', '1e9'])
    await expectRefused(field(page, 'Width (mm)'), text, 'Enter a number from 30 to 5000.');
  await expectRefused(field(page, 'PNG, TIFF (dpi)'), '300.5', 'Enter a whole number');
  await expectAccessible(page, 'figure-errors');
  await button(page, '180 mm').click();
  await expect(field(page, 'Width (mm)')).toHaveValue('180');
  await expectMended(field(page, 'Width (mm)'), '120,5 mm');
  await page.keyboard.press('Enter');
  await expect(page.getByTestId('size')).toContainText('120.5 ×');

  await button(page, 'Add a journal').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Widths (mm)').fill('85; wide');
  await button(page, 'Save').click();
  await expect(dialog.getByRole('alert')).toHaveText([
    'The name cannot be empty.',
    'Each width must be a number.',
  ]);
  await expect(field(dialog, 'Name')).toBeFocused();
  await expectAccessible(page, 'journal-errors');
  await expectMended(field(dialog, 'Name'), 'Diachronica');
  await expectMended(field(dialog, 'Widths (mm)'), '85,115');
  await field(dialog, 'Smallest text (pt)').fill('9');
  await field(dialog, 'Largest text (pt)').fill('7');
  await button(page, 'Save').click();
  await expect(field(dialog, 'Largest text (pt)')).toHaveAccessibleDescription(/cannot be smaller/);
  await expectMended(field(dialog, 'Largest text (pt)'), '12');
  await button(page, 'Save').click();
  await expect(page.getByTestId('size')).toContainText('115 ×');

  await link(page, 'Figures').click();
  await expect(page.getByRole('table', { name: 'Figures' }).getByRole('link')).toHaveCount(1);
});

test('a double click acts once, except on what is meant to repeat', async ({ launch }, testInfo) => {
  for (const name of ['One', 'Two', 'Three'])
    cli(testInfo, 'syntax', 'example', '--name', name, '--out', testInfo.outputPath(name));
  const { page } = await launch();
  await doubleClick(page, button(page, 'Delete Three'), () => expect(history(page)).toHaveCount(2));

  await link(page, 'Figures').click();
  await button(page, 'New figure').click();
  await button(page, 'Make the figure').click();
  await button(page, 'Panels').click();
  const panels = page.getByRole('group', { name: 'Panel', exact: true }).getByRole('button');
  await button(page, 'Add a panel').dblclick();
  await expect(panels).toHaveCount(2);
  await button(page, 'Add a panel').click();
  await button(page, 'Add a panel').click();
  await page.locator('header').getByRole('button', { name: 'Undo' }).dblclick();
  await expect(panels).toHaveCount(2);

  await link(page, 'Runs').click();
  await expect(history(page)).toHaveText(['Two', 'One']);
});

test('Enter in a search box or a list of choices starts nothing', async ({ launch }, testInfo) => {
  cli(testInfo, 'import', 'udhr:eng,fin,nld');
  const { page } = await launch();
  await page.evaluate(() => (location.hash = '#/new/text'));
  await expect(page.getByText('3 texts chosen')).toBeVisible();
  await page.getByLabel('Search corpora').fill('fin');
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'Finnish' }).press('Enter');
  await page.getByRole('button', { name: /^Built-in/ }).click();
  await page.getByLabel('Search built-in texts').fill('Swedish');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').getByRole('checkbox').first().press('Enter');
  await button(page, 'Cancel').click();

  await link(page, 'Runs').click();
  await expect(page.getByRole('heading', { name: 'Welcome to Stammbaum' })).toBeVisible();
});

test('a run does not start while one of its settings is wrong', async ({ launch }, testInfo) => {
  cli(testInfo, 'import', 'udhr:eng,fin,nld');
  cli(testInfo, 'syntax', 'example', '--name', 'Only', '--out', testInfo.outputPath('out'));
  const { page } = await launch();
  await page.evaluate(() => (location.hash = '#/new/text'));
  await expect(page.getByText('3 texts chosen')).toBeVisible();
  await page.getByText('All settings').click();
  for (const text of ['many', '0', '2.5', '5001'])
    await expectRefused(field(page, 'Epochs'), text, 'Enter a whole number from 1 to 5000.');
  await expectRefused(field(page, 'Seed'), '', 'Enter a whole number of at least 0.');
  await expectAccessible(page, 'settings-errors');
  await expectMended(field(page, 'Epochs'), '1,000');
  await expectMended(field(page, 'Seed'), '7');
  await field(page, 'Learning rate').fill('0');
  await page.getByText('All settings').click();
  await button(page, 'Start').click();
  await expect(field(page, 'Learning rate')).toBeFocused();
  await expect(field(page, 'Learning rate')).toHaveAccessibleDescription(/must be more than 0/);
  await expect(field(page, 'Epochs')).toHaveValue('1000');

  await link(page, 'Runs').click();
  await link(page, 'Only').click();
  await page.getByText('Duplicate', { exact: true }).click();
  await expectRefused(field(page, 'Bootstrap'), '-1', 'Enter a whole number from 0 to');
  await button(page, 'Start').click();
  await expect(field(page, 'Bootstrap')).toBeFocused();
  await expectMended(field(page, 'Bootstrap'), '10');
  await field(page, 'Pivot').selectOption('values');
  await field(page, "The pivot's values").fill('+ - +');
  await button(page, 'Start').click();
  await expect(field(page, "The pivot's values")).toHaveAccessibleDescription(/has 3 values/);
  await expectAccessible(page, 'syntax-errors');
  await button(page, 'Cancel').click();
  await link(page, 'Runs').click();
  await expect(history(page)).toHaveText(['Only']);
});
