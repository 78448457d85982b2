import { button, chooseFiles, expect, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const file = (text) => ({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(text, 'latin1') });

test("a table's rows and columns are shown as they were understood, and can be changed", async ({
  launch,
}) => {
  const { page } = await launch();
  await link(page, 'Import a table').click();
  await chooseFiles(
    page,
    'Choose a file',
    file(`Language,Family,ART,GEN,Order,NEU,Checked
Provençal,Romance,+,+,SVO,-,yes
Italian,Romance,+,+,SVO,-,no
The others,,,,,,
Welsh,Celtic,+,+,VSO,-,yes
Danish,Germanic,+,+,SVO,+,yes`),
  );
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(page.getByLabel('How column 7 ("Checked") is read')).toHaveValue('omit');
  await page.getByLabel('How column 6 ("NEU") is read').selectOption('omit');
  await expect(page.getByText('4 languages in rows, 3 parameters')).toBeVisible();
  for (const family of ['Romance', 'Celtic']) await page.getByLabel('Add a family').selectOption(family);
  await expect(page.getByText('1 language outside Romance, Celtic: Danish')).toBeVisible();
  await expectAccessible(page, 'import-table');
  await page.getByRole('region', { name: 'Rows' }).scrollIntoViewIfNeeded();
  await expectAccessible(page, 'import-table-parts');
  await button(page, 'Import').click();
  await expect(button(page, '3 of 4 languages')).toBeVisible();
});
