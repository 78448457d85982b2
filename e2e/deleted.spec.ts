import { readFileSync, writeFileSync } from 'node:fs';
import { writeFormat1 } from '../test/libraries/format-1.ts';
import { homeIn } from '../test/served.ts';
import { button, expect, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test('what was deleted is restored after a restart, or erased for good', async ({ launch }, testInfo) => {
  writeFormat1(testInfo.outputPath('library.sqlite'));
  const home = homeIn(testInfo.outputPath('home'));
  let { page } = await launch(home);
  await link(page, 'Corpora').click();
  await page.getByRole('button', { name: /^Delete alpha/ }).click();
  await link(page, 'Tables').click();
  await button(page, 'New table').first().click();
  await expect(page.getByRole('grid')).toBeVisible();
  await link(page, 'Tables').click();
  await button(page, 'Delete New table').click();
  await expect(page.getByText('Deleted New table')).toBeVisible();

  ({ page } = await launch(home));
  await link(page, 'Deleted').click();
  const row = (name) => page.getByRole('row').filter({ has: button(page, `Restore ${name}`) });
  await expect(row('alpha')).toContainText('Still needed by the run');
  await expectAccessible(page, 'deleted');
  await button(page, 'Erase all…').click();
  const dialog = page.getByRole('dialog', { name: 'Erase for good' });
  await expect(dialog).toContainText('the table "New table"');
  await expectAccessible(page, 'erase-dialog');
  await dialog.getByRole('button', { name: /^Erase \d/ }).click();
  const report = page.getByRole('status', { name: 'What was erased' });
  await expect(report).toContainText('library.sqlite.format-1.backup');
  await expect(row('New table')).toHaveCount(0);
  await expectAccessible(page, 'erased');

  await button(page, 'Restore alpha').click();
  await expect(row('alpha')).toHaveCount(0);
  await link(page, 'Corpora').click();
  await expect(page.getByRole('button', { name: /^Delete alpha/ })).toBeVisible();
});

test('a ruined library is restored in the window', async ({ launch }, testInfo) => {
  const [library, backup] = ['library.sqlite', 'backup.sqlite'].map((name) => testInfo.outputPath(name));
  writeFormat1(backup);
  writeFileSync(library, readFileSync(backup).fill(0x5a, 0, 4096));
  const { page, electron } = await launch(homeIn(testInfo.outputPath('home')));
  await expect(page.getByRole('alert')).toContainText('Restore an undamaged backup');
  await expectAccessible(page, 'ruined');
  await electron?.evaluate(
    ({ dialog }, file) => void (dialog.showOpenDialog = async () => ({ filePaths: [file] })),
    backup,
  );
  await button(page, 'Restore…').click();
  if (!electron) {
    const field = page.getByRole('dialog').getByRole('textbox');
    await field.fill('backup');
    await field.press('Enter');
    await expect(field).toHaveAccessibleDescription(/whole path/);
    await field.fill(backup);
    await field.press('Enter');
  }
  await expect(page.getByText('is kept as')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Runs', exact: true })).toBeVisible();
  await link(page, 'Settings').click();
  await button(page, 'Check').click();
  await expect(page.getByText('The library is intact.')).toBeVisible();
});
