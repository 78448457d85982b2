import { data, noData } from '../test/data.ts';
import { mirror } from '../test/mirror.ts';
import { button, chooseFiles, clusters, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test('a text run against a syntax run, Glottolog and a published tree', async ({ launch }) => {
  test.skip(noData());
  const host = await mirror(data('glottolog/cldf'));
  const { page } = await launch(host.env);
  await button(page, 'Build the syntax tree').click();
  await figure(page, 'Dendrogram');
  await link(page, 'Languages').click();
  await button(page, 'Download').click();
  await expect(page.getByRole('row', { name: 'Welsh' })).toContainText('wels1247');
  host.close();
  await button(page, 'Swedish').click();
  await page.getByLabel('Search Glottolog').fill('Scanian');
  await expectAccessible(page, 'languages');
  await page.getByLabel('Search Glottolog').fill('');
  await page.getByLabel('Latitude').fill('91');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('The latitude must be at most 90.');

  await link(page, 'Runs').click();
  await link(page, 'New run from texts').click();
  await button(page, 'Built-in texts').click();
  await button(page, "The paper's 21").click();
  await button(page, 'Add 21 texts').click();
  await page.getByText('All settings').click();
  await page.getByLabel('Samples', { exact: true }).fill('1000');
  await page.getByLabel('Name').fill('Europe');
  await button(page, 'Start').click();
  await expect(page.getByTestId('cophenetic')).toBeVisible({ timeout: 60_000 });

  await button(page, 'Compare').click();
  await page.getByRole('button', { name: 'Textbook syntax' }).click();
  await expect(page.getByRole('heading', { name: /on 9 shared languages/ })).toBeVisible();
  await expect(page.getByTestId('agreement')).toContainText(
    /Robinson-Foulds distance \d+.*Quartet distance.*Mantel r = 0\.[5-9]/,
  );
  await expect(await figure(page, 'Tanglegram')).toContainText('Icelandic');
  await expectAccessible(page, 'compare');
  await figure(page, 'Scatter plot');
  await expect(page.getByRole('table', { name: 'Settings that differ' })).toContainText('rarity');
  await page.getByText('See and correct the matches').click();
  await page.getByLabel('Partner of Slovak').fill('Polish');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /on 10 shared languages/ })).toBeVisible();

  await button(page, 'Compare with something else').click();
  await button(page, 'Glottolog').click();
  await expect(
    page.getByRole('heading', { name: 'Against Glottolog, on 21 shared languages' }),
  ).toBeVisible();
  await button(page, 'Compare with something else').click();
  await chooseFiles(
    page,
    'Import a tree',
    ['summary.trees', 'taxa.csv'].map((name) => data(`phylo/bouckaert2012/${name}`)),
  );
  await expect(page.getByRole('heading', { name: /Against summary.trees, on 1\d shared/ })).toBeVisible();

  await button(page, 'About').click();
  await page.getByLabel('Your note').fill('For the referee');
  await button(page, 'Duplicate').click();
  await expect(page.getByLabel('Samples', { exact: true })).toHaveValue('1000');
  await link(page, 'Runs').click();
  await page.getByLabel('Search runs').fill('referee');
  await expect(page.getByRole('table', { name: 'History' }).getByRole('link')).toHaveText(['Europe']);
});

test('the map follows the cut and the selection, and a language can be placed on it', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Open the published matrix').click();
  await figure(page, 'Dendrogram');
  await link(page, 'Languages').click();
  await button(page, 'Maltese').click();
  await page.getByLabel('Latitude').fill('');
  await page.keyboard.press('Enter');
  await page.goBack();

  await button(page, 'Map').click();
  const map = await figure(page, 'Map');
  const regions = map.locator('path[stroke-opacity="0.2"]');
  await expect(regions).toHaveCount(4);
  await expect(page.getByText(/on 20 languages: Mantel r = /)).toBeVisible();
  await page.getByRole('region', { name: 'No place' }).getByRole('button', { name: 'Maltese' }).click();
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: 0.65 * width, y: 0.94 * height } });
  await expect(page.getByText(/on 21 languages/)).toBeVisible();
  await expect(regions).toHaveCount(5);
  await clusters(page).filter({ hasText: 'French' }).click();
  await expectAccessible(page, 'map');
  await button(page, 'Cut into 4').click();
  await expect(regions).toHaveCount(4);
  await page.getByLabel('Projection').selectOption('azimuthal');

  const highlighted = 'path[fill="#fdf0c2"]';
  await expect(map.locator(highlighted)).toHaveCount(1);
  for (const [tab, name] of [
    ['MDS', 'MDS plot'],
    ['Network', 'Split network'],
  ]) {
    await button(page, tab).click();
    await expect((await figure(page, name)).locator(highlighted)).toHaveCount(1);
    await expectAccessible(page, tab);
  }
  await button(page, 'Checks').click();
  await expect(page.getByText(/Delta score 0\.\d{4} and Q-residual/)).toBeVisible();
  await expectAccessible(page, 'delta');
  await button(page, 'Greek').click();
  await page.getByLabel('Tree', { exact: true }).selectOption('nj');
  await button(page, 'Root at the selection').click();
  await button(page, 'Tree').click();
  await expect(page.getByText('The tree is rooted at the outgroup (Greek).')).toBeVisible();
  await expectAccessible(page, 'nj');
});
