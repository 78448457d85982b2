import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { boxOf, button, chooseFiles, clusters, expect, figure, link, root, screenshot, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const sheetOf = (name, rows) => ({
  name,
  mimeType: 'text/csv',
  buffer: Buffer.from(rows.map((cells) => cells.map((cell) => `"${cell}"`).join()).join('\n')),
});
const cell = (page, text) => page.getByRole('gridcell').filter({ hasText: text });

/** The example as a fieldworker would keep it, with one slip and one language that was hardly begun. */
function fieldSheet() {
  const forms = readFileSync(join(root, 'resources/examples/basic-words.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(2)
    .map((line) => line.split('\t'));
  const [languages, concepts] = [0, 1].map((column) => [...new Set(forms.map((form) => form[column]))]);
  const formsOf = (language, concept) =>
    forms.flatMap(([one, other, text]) => (one === language && other === concept ? text : [])).join(', ');
  return sheetOf('fieldwork.csv', [
    ['Concept', ...languages, 'Breton'],
    ...concepts.map((concept) => [
      concept,
      ...languages.map((language) => formsOf(language, concept).replace('neɪm', 'meɪm')),
      { two: 'daw', three: 'tri' }[concept] ?? '',
    ]),
  ]);
}

test('from an imported sheet through a correction to a tree, compared with a syntax run', async ({
  launch,
}) => {
  const { page } = await launch();
  await button(page, 'Build the syntax tree').click();
  await figure(page, 'Dendrogram');
  await link(page, 'Word lists').click();
  await expect(page.getByText('There is no word list yet.')).toBeVisible();
  await expectAccessible(page, 'word-lists');
  await link(page, 'Import a word list').click();
  await chooseFiles(page, 'Choose a file', fieldSheet());
  await expect(page.getByLabel('It has')).toHaveValue('columns');
  await expect(page.getByLabel("The list's first forms")).toContainText('θ·ɹ·iː');
  await page.getByLabel('How column 4 ("Dutch") is read').selectOption('omit');
  await expect(page.getByText('Left out as you asked').first()).toBeVisible();
  await expectAccessible(page, 'words-import');
  await button(page, 'Import').click();
  await expect(button(page, '15 languages')).toBeVisible();

  await page.getByLabel('Find a form or set').fill('meɪm');
  await expect(page.getByRole('gridcell')).toHaveText(['meɪm']);
  await cell(page, 'meɪm').dblclick();
  await page.getByLabel('Form in this cell').fill('neɪm');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('gridcell')).toHaveText(['neɪm']);
  await button(page, 'Coverage').click();
  await expect(page.getByRole('group', { name: 'The emptiest first' })).toContainText(/^Breton2 of 40/);

  await button(page, 'Build a tree').click();
  await expect(page.getByLabel('Distance')).toHaveValue('ldnd');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('Breton (2)');
  await expectAccessible(page, 'words-start');
  await button(page, 'Leave them out and start').click();
  const tree = await figure(page, 'Dendrogram');
  await expect(tree).not.toContainText('Breton');

  // The arrow keys go down the tree, and with Shift they make a pair.
  const { y } = await boxOf(tree.getByText('English'));
  const above = await tree
    .getByText(/^[A-Z][a-z]+$/)
    .evaluateAll((tips, top) => tips.filter((tip) => tip.getBoundingClientRect().y < top - 1).length, y);
  for (let tip = 0; tip <= above; tip++) await tree.press('ArrowDown');
  await tree.press(above ? 'Shift+ArrowUp' : 'Shift+ArrowDown');
  const name = page.getByRole('group', { name: 'name', exact: true }).first();
  await expect(name).toContainText('neɪm');
  await expect(name.locator('.sound').first()).toHaveText('n');
  await name.scrollIntoViewIfNeeded();
  await expectAccessible(page, 'words-pair');

  await button(page, 'Compare').click();
  await page.getByRole('button', { name: 'Textbook syntax' }).click();
  await expect(page.getByRole('heading', { name: /on \d+ shared languages/ })).toBeVisible();
  await expect(page.getByTestId('agreement')).toContainText(/Quartet distance.*Mantel r = 0\.[4-9]/);
  await expect(await figure(page, 'Tanglegram')).toContainText('Icelandic');
});

test('sets and loans are corrected and undone, and a run keeps its version', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Build the word tree').click();
  await figure(page, 'Dendrogram');
  await clusters(page).filter({ hasText: 'Russian' }).click();
  const own = page.getByRole('group', { name: 'Sets that it alone shares' }).first();
  await expect(own).toContainText(/fish rɨbə.*?in 3 of 3/);
  await expect(own).not.toContainText('water');
  await expectAccessible(page, 'words-clade');
  const runAddress = page.url();

  await link(page, 'Its word list').click();
  await expect(page.getByText("A run on today's list would use the same values.")).toBeVisible();
  await button(page, 'Cell').click();
  await cell(page, 'neɪm').click();
  await button(page, 'New set').click();
  await expect(page.getByLabel('Cognate set', { exact: true })).not.toHaveValue('61');
  await page.getByLabel('A loan').check();
  await button(page, 'Add a synonym').click();
  await page.getByRole('group', { name: 'Form 2' }).getByLabel('Form', { exact: true }).fill('taɪtəl');
  await page.keyboard.press('Enter');
  await expect(cell(page, 'neɪm')).toContainText('neɪmᴸ, taɪtəl');
  await expectAccessible(page, 'words-editor');

  // Undo finds the cell again, although a search has hidden it.
  await page.getByLabel('Find languages').fill('dutch, welsh');
  await expect(page.getByRole('columnheader')).toHaveText(['Concept', 'Dutch', 'Welsh']);
  await button(page, 'Undo').click();
  await expect(cell(page, 'neɪm')).toContainText(/neɪmᴸ\s*$/);
  await expect(page.getByLabel('Concept', { exact: true })).toHaveValue('name');
  await button(page, '15 languages').click();
  await button(page, 'Choose a subset…').click();
  await page.getByRole('checkbox', { name: 'Irish' }).uncheck();
  await button(page, 'Use 14').click();
  await page.reload();
  await expect(button(page, '14 of 15 languages')).toBeVisible();

  await page.goto(runAddress);
  await link(page, 'Its word list').click();
  await expect(page.getByRole('heading', { name: "1 cell differs from today's" })).toBeVisible();
  await expect(cell(page, 'neɪm')).toContainText(/61\s*neɪm\s*$/);
  await expectAccessible(page, 'words-version');
  await button(page, 'Bring this version back').click();
  await expect(button(page, '15 languages')).toBeVisible();

  await page.goto(runAddress);
  await button(page, 'Duplicate').click();
  await page.getByRole('dialog').getByLabel('Distance').selectOption('ldn');
  await button(page, 'Start').click();
  await expect(page.locator('header')).toContainText('LDN');
});

test('typing, pasting and removing reach the cells in view, and no others', async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Word lists').click();
  await button(page, 'Open the example').click();
  await page.getByLabel('Find languages').fill('dutch, welsh');
  await page.getByLabel('Find concepts').fill('fish, bird');
  const [grid, cells] = [page.getByRole('grid'), page.getByRole('gridcell')];
  const expectForms = (...forms) =>
    expect(cells).toHaveText(forms.map((form) => new RegExp(`^[\\d ]*${form} *$`)));
  const paste = (text) =>
    grid.evaluate((element, data) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', data);
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);

  await grid.focus();
  await paste('a\tb\nc\td');
  await expect(page.getByText('Pasted into 4 cells. 4 forms are gone.')).toBeVisible();
  await page.keyboard.type('vis\n');
  await page.keyboard.type('slip');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Delete');
  await expectForms('vis', 'b', 'c', '');
  await page.keyboard.type('x');
  await page.keyboard.press('ControlOrMeta+z');
  await expectForms('vis', 'b', 'c', '');
  await page.keyboard.press('ArrowUp');
  await expect(page.getByLabel('Concept', { exact: true })).toHaveValue('fish');
  await paste('1\t2');
  await expect(page.getByText(/more than there is room for/)).toBeVisible();

  await page.keyboard.press('Shift+ArrowLeft');
  await button(page, '15 languages').click();
  await button(page, 'Remove the selected').click();
  await expect(page.getByText('Removed Dutch, Welsh.')).toBeVisible();
  await expect(button(page, '13 languages')).toBeVisible();
  await button(page, 'Undo').click();
  await expectForms('vis', 'b', 'c', '');

  await button(page, '15 languages').click();
  await button(page, 'Add one after this').click();
  await expect(grid).toBeFocused();
});

test('a matrix takes its places from a list of sites', async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Open a matrix').click();
  await chooseFiles(
    page,
    'Choose a file',
    sheetOf('m.csv', [
      ['Au', 'Eck', 1],
      ['Au', 'Zell', 3],
      ['Eck', 'Zell', 2],
    ]),
  );
  const sites = [
    ['Village', 'Lat', 'Lon'],
    ['Au', 46.5, 9.2],
    ['Eck', 46.52, 9.23],
    ['Zell', 46.51, 9.3],
  ];
  await chooseFiles(page, 'Add a list of languages', sheetOf('sites.csv', sites));
  await expect(page.getByText('gives places for 3 languages')).toBeVisible();
  await screenshot(page, 'matrix-places');
  await button(page, 'Build the tree').click();
  await button(page, 'Map').click();
  await expect(await figure(page, 'Map')).toContainText('1 km');
});

test('the villages of one valley are mapped by MDS, and by distance from one of them', async ({ launch }) => {
  const villages = 'Au Bach Eck Furt Grund Halde Matt Ried Stein Tobel Wald Zell'.split(' ');
  const concepts = 'hand foot eye ear nose tooth sun moon star water stone fire'.split(' ');
  // Each word changes at another point along the valley.
  const sheet = sheetOf('valley.csv', [
    ['Site', 'Latitude', 'Longitude', ...concepts],
    ...villages.map((village, k) => [
      village,
      (46.5 + 0.012 * k + 0.02 * (k % 2)).toFixed(3),
      (9.2 + 0.03 * k).toFixed(3),
      ...concepts.map((_, c) => `${'ptkbdmnslrfh'[c]}${k > c ? 'uːʃ' : 'at'}${k % 2 && c < 3 ? 'ən' : ''}`),
    ]),
  ]);
  const { page } = await launch();
  await link(page, 'Word lists').click();
  await link(page, 'Import a word list').click();
  await chooseFiles(page, 'Choose a file', sheet);
  await button(page, 'Import').click();
  await button(page, 'Build a tree').click();
  await page.getByLabel('Distance').selectOption('ldn');
  await button(page, 'Start').click();

  await button(page, 'Map').click();
  await button(page, 'MDS colours').click();
  const map = await figure(page, 'Map');
  await expect(map).toContainText(/ km.*Axis 3/);
  await expectAccessible(page, 'mds-map');
  await button(page, 'Distance from a site').click();
  await expect(map).toContainText('Distance from Au');
  await map.press('ArrowDown');
  await expect(map).toContainText('Distance from Zell');
  await page.getByLabel('From').selectOption('Matt');
  await expect(map).toContainText('Distance from Matt');
  await expectAccessible(page, 'distance-map');
  await button(page, 'Make a figure').click();
  await button(page, 'Map of distance from a site').click();
  await expect(page.getByRole('main')).toContainText('the closer its variety is to Matt');
});
