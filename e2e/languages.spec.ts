import { data, noData } from '../test/data.ts';
import { button, chooseFiles, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

test('a row is renamed and moved, and records are merged', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Build the syntax tree').click();
  await figure(page, 'Dendrogram');
  const tree = page.url();
  await link(page, 'Tables').click();
  await page.getByRole('link', { name: 'Textbook syntax' }).click();
  const record = page.getByRole('group', { name: 'Record' });
  await expect(record).toContainText('eng');
  await enter(page.getByLabel('Language', { exact: true }), 'Danish');
  await expect(record).toContainText('The code eng is that of English, not of Danish.');
  await expectAccessible(page, 'row-record');
  await enter(page.getByLabel('Language', { exact: true }), 'English');
  await expect(record.getByRole('link')).toHaveText('English');

  await button(page, 'Move…').click();
  await page.getByRole('radio', { name: 'Welsh' }).check();
  await page.getByLabel('Search records').press('Enter');
  await expectAccessible(page, 'move');
  await button(page, 'A new record').click();
  await button(page, 'Move').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/^The name .*\.$/);
  await page.getByLabel('Name of the new record').fill('Scots');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeHidden();
  await button(page, 'Move').dblclick();
  await record.getByRole('link', { name: 'Scots' }).click();
  await expect(button(page, 'Scots')).toHaveCount(1);

  await enter(page.getByLabel('ISO 639-3'), 'Scots');
  await expect(page.getByRole('alert')).toHaveText('An ISO 639-3 code has three letters, such as swe.');
  await enter(page.getByLabel('ISO 639-3'), 'SWE');
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(page.getByRole('img', { name: /swe is that of Swedish/ })).toBeVisible();
  await expectAccessible(page, 'record');
  await page.getByRole('group', { name: 'Suggestions' }).getByRole('button').click();
  await expect(page.getByLabel('ISO 639-3')).toHaveValue('sco');
  await page.goto(tree);
  await expect(await figure(page, 'Dendrogram')).toContainText('Scots');

  await link(page, 'Languages').click();
  await button(page, 'Scots').click();
  await button(page, 'Merge into another record…').click();
  await page.getByRole('radio', { name: 'English' }).check();
  await expect(page.getByRole('alert')).toContainText('Scots would lose the ISO code sco');
  await expectAccessible(page, 'merge-records');
  await button(page, 'Merge').click();
  await expect(page.getByRole('region', { name: 'Uses' })).toContainText('Textbook syntax');
  await expect(button(page, 'Scots')).toBeHidden();
});

test('languages are matched with Glottolog by hand, and the matches removed', async ({ launch }) => {
  test.skip(noData());
  const { page } = await launch();
  await link(page, 'Languages').click();
  await chooseFiles(
    page,
    'Add from files',
    ['languages.csv', 'classification.nex'].map((name) => data(`glottolog/cldf/${name}`)),
  );
  await expect(page.getByText(/This library has/)).toBeVisible({ timeout: 30_000 });
  await link(page, 'Runs').click();
  await button(page, 'Open the published matrix').click();
  await button(page, 'Compare').click();
  await button(page, 'Glottolog').click();
  await page.getByText('See and correct the matches').click();
  await enter(page.getByLabel('Partner of Maltese'), 'Elvish');
  await expect(page.getByRole('alert')).toContainText('Glottolog has no language');
  await page.getByLabel('Partner of Maltese').fill('Sicil');
  await expect(page.locator('option[value="Sicilian (sici1248)"]')).toBeAttached();
  await enter(page.getByLabel('Partner of Maltese'), 'Sicilian');
  await enter(page.getByLabel('Partner of Greek'), '');
  await expect(page.getByRole('heading', { name: /on 20 shared/ })).toBeVisible();
  await expectAccessible(page, 'hand-matches');
  await button(page, 'Remove Greek left out').click();
  await expect(page.getByRole('heading', { name: /on 21 shared/ })).toBeVisible();
  await button(page, 'Remove Maltese with Sicilian').click();
  await expect(page.getByLabel('Partner of Maltese')).toHaveValue('Maltese');
});
