import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { babble } from '../test/texts.ts';
import { button, chooseFiles, clusters, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test('from first launch through training to the tree, and back after a restart', async ({ launch }) => {
  let { page } = await launch();
  await expect(page.getByRole('heading', { name: 'Welcome to Stammbaum' })).toBeVisible();
  await expectAccessible(page, 'welcome');
  await button(page, 'Train the example').click();

  const filled = (await figure(page, 'Errors so far')).locator('text', { hasText: /^\d+\.\d$/ });
  await expect.poll(() => filled.count()).toBeGreaterThan(20);
  await button(page, 'Pause').click();
  await expect(page.getByTestId('status')).toHaveText(/Paused, \d+%/);
  expect(await filled.count()).toBeLessThan(420);

  ({ page } = await launch());
  await expect(page.getByRole('table', { name: 'History' })).toContainText('Paused');
  await link(page, '21 European languages').click();
  await button(page, 'Resume').click();
  await expect(clusters(page)).not.toHaveCount(0, { timeout: 90_000 });
  await button(page, 'Cut into 5').click();
  const groups = (await clusters(page).allInnerTexts()).map((text) =>
    text.trim().split(', ').sort().join(' '),
  );
  expect(groups.sort()).toEqual([
    'Catalan French Italian Portuguese Romanian Spanish',
    'Croatian Czech Latvian Lithuanian Slovak Slovenian',
    'Danish Dutch English German Icelandic Norwegian Bokmål Swedish',
    'Greek',
    'Maltese',
  ]);
  const cophenetic = await page.getByTestId('cophenetic').innerText();
  await expectAccessible(page, 'tree');

  ({ page } = await launch());
  await expect(page.getByRole('table', { name: 'History' })).toContainText('Finished');
  await expectAccessible(page, 'history');
  await link(page, '21 European languages').click();
  await expect(await figure(page, 'Dendrogram')).toContainText('Maltese');
  await expect(page.getByTestId('cophenetic')).toHaveText(cophenetic);
});

test("a user's own texts, with an estimate, changed settings and a cancelled run", async ({
  launch,
}, testInfo) => {
  const folder = testInfo.outputPath('texts');
  mkdirSync(folder);
  writeFileSync(`${folder}/Finnish.txt`, babble('aitnes'));
  writeFileSync(`${folder}/est.txt.gz`, gzipSync(babble('aetnus')));
  writeFileSync(`${folder}/scrap.txt`, 'Too short.');
  const { page } = await launch();

  await link(page, 'Corpora').click();
  await chooseFiles(page, 'Add files', {
    name: 'photo.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from([137, 80, 0, 255]),
  });
  await expect(page.getByRole('dialog')).toContainText('It is a binary file');
  await button(page, 'Cancel').click();
  await chooseFiles(page, 'Add a folder', folder);
  await button(page, 'Add 2 texts').click();
  await expect(page.getByLabel('Language of est')).toHaveValue('Estonian');
  await button(page, 'Built-in texts').click();
  await page.getByLabel('Search built-in texts').fill('hungarian');
  await page.getByRole('checkbox', { name: 'Hungarian' }).check();
  await expectAccessible(page, 'built-in');
  await button(page, 'Add 1 text').click();
  await page.getByLabel('Language of hun').fill('Magyar <b>');
  await page.keyboard.press('Enter');
  await expectAccessible(page, 'corpora');

  await link(page, 'New run').click();
  await expect(page.getByText(/^About \d+ (s|min) for 30 networks$/)).toHaveCount(2, { timeout: 60_000 });
  await page.getByRole('radio', { name: 'As published' }).check();
  await button(page, 'Start').click();
  await figure(page, 'Errors so far');
  await expectAccessible(page, 'training');
  await button(page, 'Cancel').click();
  await expect(page.getByTestId('status')).toHaveText('Cancelled');

  await link(page, 'Runs').click();
  await link(page, 'New run from texts').click();
  await page.getByText('All settings').click();
  await page.getByLabel('Epochs', { exact: true }).fill('3');
  await page.getByLabel('Name').fill('Uralic');
  await expectAccessible(page, 'new-run');
  await button(page, 'Start').click();
  await expect(await figure(page, 'Dendrogram')).toContainText('Magyar <b>');
  await expect(page.getByText(/A variant of the method.*epochs 3/)).toBeVisible();

  await link(page, 'Runs').click();
  await button(page, 'Delete Uralic').click();
  await expect(link(page, 'Uralic')).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect(link(page, 'Uralic')).toBeVisible();
});
