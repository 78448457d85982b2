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
  await page.setViewportSize({ width: 960, height: 720 });
  const overflowing = (cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).length;
  expect(await page.locator('.card').evaluateAll(overflowing)).toBe(0);
  await expectAccessible(page, 'import-table');
  await page.getByRole('region', { name: 'Rows' }).scrollIntoViewIfNeeded();
  await expectAccessible(page, 'import-table-parts');
  await button(page, 'Import').click();
  await expect(button(page, '3 of 4 languages')).toBeVisible();
  await page.getByText('How it was read').click();
  await expect(page.getByText('column 7 ("Checked")')).toBeVisible();
});

test("a matrix's preview asks what it can't tell, and its run keeps what was left out", async ({
  launch,
}) => {
  const { page } = await launch();
  await link(page, 'Open a matrix').click();
  await chooseFiles(
    page,
    'Choose a file',
    file(`Distances in km
;Danish;Dutch;Welsh;Irish;Who measured
Danish;0;650;1,150;1,250;Ann
Dutch;650;0;600;900;Ann
Welsh;1,150;600;0;250;Bo
Irish;1,250;900;250;0;Bo`),
  );
  await expect(page.getByRole('alert')).toContainText('"1,150" may be a decimal number');
  await expect(button(page, 'Build the tree')).toBeDisabled();
  await page.getByLabel('Decimal mark').selectOption('point');
  await page.getByLabel('How row 6 ("Irish") is read').selectOption('omit');
  await expect(page.getByText('distances between 3 languages')).toBeVisible();
  await expect(page.getByRole('cell', { name: '1150' }).first()).toBeVisible();
  await expectAccessible(page, 'import-matrix');
  await button(page, 'Build the tree').click();
  await button(page, 'About').click();
  await expect(page.getByText('column 6 ("Who measured")')).toBeVisible();
});
