import { button, chooseFiles, expect, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const TABLE = 'Alpha,1,1,?,0\nBeta,1,1,1,0\nGamma,0,0,1,?\nDelta,0,1,0,1';

test('the meaning of ? is asked for when a distance depends on it, and not before', async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Import a table').click();
  await chooseFiles(page, 'Choose a file', {
    name: 'gaps.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(TABLE),
  });
  await button(page, 'Import').click();
  await button(page, 'Build a tree').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Distance').selectOption('Steinhaus (as published)');
  await button(page, 'Start').click();
  await expect(dialog.getByRole('radio')).toHaveCount(2);
  await expect(dialog.getByRole('radio', { checked: true })).toHaveCount(0);
  await expectAccessible(page, 'question-mark-form');
  await dialog.getByLabel('Distance').selectOption('rarity');
  await expect(dialog.getByRole('radio')).toHaveCount(0);
  await button(page, 'Start').click();

  await expect(page.getByTestId('cophenetic')).toBeVisible();
  const distance = page.getByLabel('Distance', { exact: true });
  await distance.selectOption('steinhaus');
  await button(page, 'Cancel').click();
  await expect(distance).toHaveValue('rarity');
  await distance.selectOption('steinhaus');
  await dialog.getByRole('radio', { name: 'Unknown' }).check();
  await expectAccessible(page, 'question-mark-view');
  await button(page, 'Show the tree').click();
  await expect(page.getByText('4 parameters, ? read as unknown').first()).toBeVisible();
  await distance.selectOption('taxicab');
  await expect(distance).toHaveValue('taxicab');
  await expect(dialog).toHaveCount(0);
});
