import { data, noData } from '../test/data.ts';
import { mirror } from '../test/mirror.ts';
import { button, chooseFiles, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const TABLE = `My survey
Label;Parameter;Implication;Alpha;Beta;Gamma;Delta;Epsilon
ART;article;;+;+;+;−;−
SUF;suffixed article;+ART;+;+;−;0;0
GEN;gender;;+;+;+;−;x
NEU;neuter;+GEN;−;−;+;0;0
VSO;verb first;;−;−;−;+;+`;

const rowOf = (page, name) =>
  page.getByRole('grid').getByRole('row').filter({ hasText: name }).getByRole('gridcell');
const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('from import through an edit and a run to the supported tree', async ({ launch }) => {
  let { page } = await launch();
  await link(page, 'Import a table').click();
  await chooseFiles(page, 'Choose a file', {
    name: 'survey.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(TABLE),
  });
  await expect(page.getByRole('alert')).toContainText('Line 5, language "Epsilon", parameter "GEN": "x"');
  await expect(page.getByLabel('Languages are in')).toHaveValue('columns');
  await expect(page.getByLabel('Meaning of 0')).toHaveValue('undefined');
  await expectAccessible(page, 'import');
  await page.getByLabel('Meaning of x').selectOption('minus');
  await button(page, 'Import').click();

  await rowOf(page, 'Gamma').first().click();
  await page.keyboard.type('-');
  await expect(rowOf(page, 'Gamma').nth(1)).toHaveAttribute('title', /should be 0.*ART is -/);
  await expectAccessible(page, 'editor');
  await button(page, 'Fill in undefined cells').click();
  await expect(rowOf(page, 'Gamma')).toHaveText(['−', '0', '+', '+', '−']);
  await page.getByRole('grid').press('Control+z');
  await page.getByRole('grid').press('Control+z');
  await expect(rowOf(page, 'Gamma')).toHaveText(['+', '−', '+', '+', '−']);

  await rowOf(page, 'Epsilon').last().click();
  await page.getByLabel('Source').fill('Grammar, p. 12');
  await rowOf(page, 'Epsilon').first().click();
  await paste(page, '+\t-\n-\t0\n');
  await page.keyboard.press('ArrowDown');
  await page.getByLabel('Language', { exact: true }).fill('Zeta');
  await page.getByLabel('Parameter label').fill('DEF');
  await button(page, 'Implications').click();
  await expect(page.getByLabel('Condition of SUF')).toHaveValue('+DEF');
  await page.getByLabel('Condition of DEF').fill('+SUF');
  await page.keyboard.press('Enter');
  await expect(page.getByText('It is circular: DEF needs SUF needs DEF.').first()).toBeVisible();
  await button(page, 'Undo').click();
  await button(page, 'Audit').click();
  await expect(button(page, 'Alpha = Beta')).toBeVisible();
  await expect(page.getByTestId('saved')).toHaveText('Saved');

  ({ page } = await launch());
  await link(page, 'Tables').click();
  await link(page, 'survey.csv').click();
  await expect(rowOf(page, 'Zeta')).toHaveText(['−', '0', '?', '?', '?']);
  await rowOf(page, 'Epsilon').last().click();
  await expect(page.getByLabel('Source')).toHaveValue('Grammar, p. 12');
  await button(page, 'Build a tree').click();
  await page.getByLabel('Distance').selectOption('jaccard');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('"Delta" and "Zeta" have nothing to compare');
  await expectAccessible(page, 'new-syntax-run');
  await button(page, 'Leave them out and start').click();
  // Support at each of the three clades.
  await expect((await figure(page, 'Dendrogram')).getByText(/^[1-9]\d+$/)).toHaveCount(3);
  await expect(page.getByText(/Left out for having nothing to compare.*Zeta/)).toBeVisible();

  // The run keeps the table as it was.
  const cophenetic = await page.getByTestId('cophenetic').innerText();
  await page.goBack();
  await rowOf(page, 'Alpha').first().click();
  await page.keyboard.type('-0-0+');
  await link(page, 'Runs').click();
  await link(page, 'survey.csv').click();
  await expect(page.getByTestId('cophenetic')).toHaveText(cophenetic);
});

test('pasted cells, a new table and a merge', async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Import a table').click();
  await page.getByLabel('Paste cells here').focus();
  await paste(page, '\tP1\tP9\nWelsh\t1\t0\nIrish\t0,8\t1\n');
  await button(page, 'Import').click();
  await expect(rowOf(page, 'Irish')).toHaveText(['0.8', '+']);
  await link(page, 'Tables').click();
  await button(page, 'New table').click();
  await page.getByRole('grid').pressSequentially('+-');
  await link(page, 'Tables').click();
  await expectAccessible(page, 'tables');
  await button(page, 'Merge').click();
  await button(page, 'Merge them').click();
  await expect(rowOf(page, 'Welsh')).toHaveText([...'+?????−']);
  await expect(rowOf(page, 'Language 1')).toHaveText([...'+−?????']);
});

test('Ceolin et al. are downloaded on request, and their tree is tested and explained', async ({
  launch,
}) => {
  test.skip(noData());
  const host = await mirror(data('syntax/ceolin2020'));
  const { page } = await launch(host.env);
  await link(page, 'Tables').click();
  await expect(button(page, 'Download')).toBeVisible();
  expect(host.requests).toEqual([]);
  await button(page, 'Download').click();
  await expect(page.getByText(/Type \+.*Frontiers in Psychology/)).toBeVisible();
  host.close();
  await button(page, 'Audit').click();
  await expect(page.getByText('Broken implications: 0')).toBeVisible();
  await expectAccessible(page, 'ceolin-editor');
  await button(page, 'Build a tree').click();
  await page.getByLabel('Random pivots').fill('1000');
  await page.getByLabel('Six columns').fill('200');
  await button(page, 'Start').click();
  await expect(page.getByTestId('cophenetic')).toHaveText('c = 0.9348');
  await page.getByRole('list', { name: 'Clusters' }).getByRole('button', { name: 'Cantonese' }).click();
  await expect(page.getByRole('group', { name: 'Traits' }).first()).toContainText(
    '2 of 2; elsewhere 0 of 67',
  );
  await expectAccessible(page, 'ceolin-tree');
  await button(page, 'Support').click();
  await expect(page.getByText(/In 1,000 random pivots.*shuffled/)).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'six columns' })).toBeVisible();
  await figure(page, 'Majority consensus');
  await expectAccessible(page, 'support');
  await figure(page, 'Pivot 1, class α');
  await expectAccessible(page, 'gallery');
  await button(page, 'Side by side').click();
  await expect(page.getByText('c = 0.9146')).toBeVisible();
  await figure(page, 'Jaccard tree');
  await figure(page, 'rarity tree');
  await expect(page.getByText('Unresolved: support under 70%')).toHaveCount(4, { timeout: 60_000 });
  await expectAccessible(page, 'side-by-side');
});
