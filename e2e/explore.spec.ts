import { readFileSync } from 'node:fs';
import { button, chooseFiles, clusters, expect, figure, link, test } from './app.ts';
import { expectAccessible, savedBy } from './checks.ts';

const search = (page) => page.getByRole('combobox', { name: 'Search this run' });
const tool = (page, label, name) =>
  page.getByRole('group', { name: `Zoom: ${label}` }).getByRole('button', { name, exact: true });
const scrolled = (page) => page.locator('main').evaluate((main) => main.scrollTop);
/** The text is looked up in the page, since a redraw replaces it. */
const topOf = (view, name) =>
  view.evaluate(
    (element, wanted) =>
      [...element.querySelectorAll('text')]
        .find((text) => text.textContent === wanted)
        .getBoundingClientRect().y,
    name,
  );

/** Three valleys of 100 villages each. */
async function openVillages(page) {
  const names = Array.from({ length: 300 }, (_, k) => (k === 157 ? 'Ängsö' : `Site${k}`));
  const place = (k) => [10 + 4 * Math.floor(k / 100) + (k % 10) / 7, 47 + Math.floor((k % 100) / 10) / 6.1];
  const apart = (a, b) => Math.hypot(...place(a).map((at, axis) => at - place(b)[axis])).toFixed(4);
  const sheet = (name, rows) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });
  const matrix = names.map((name, a) => [name, ...names.map((_, b) => apart(a, b))]);
  await link(page, 'Open a matrix').click();
  await chooseFiles(page, 'Choose a file', sheet('villages.csv', [['', ...names], ...matrix]));
  const places = names.map((name, k) => [name, ...place(k)]);
  await chooseFiles(
    page,
    'Add a list of languages',
    sheet('places.csv', [['Village', 'Lon', 'Lat'], ...places]),
  );
  await page.getByText('gives places for 300 languages').waitFor();
  await button(page, 'Build the tree').click();
}

test('a large run is seen whole, searched, zoomed and panned', async ({ launch }) => {
  const { page } = await launch();
  await openVillages(page);
  const tree = await figure(page, 'Dendrogram');
  const names = tree.getByText(/^Site/);
  expect((await tree.boundingBox()).height).toBeLessThan(500);
  await expect(page.getByText(/no room for 2\d\d names/).first()).toBeVisible();

  await tree.hover();
  const before = await scrolled(page);
  await page.mouse.wheel(0, 40);
  await expect.poll(() => scrolled(page)).toBe(before + 40);

  await page.keyboard.press('/');
  await page.keyboard.type('ANGSO');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Ängsö']);
  await expectAccessible(page, 'search');
  await page.keyboard.press('Enter');
  const found = tree.getByText('Ängsö');
  await expect(found).toBeInViewport();
  await expect(tree.getByText('Site156')).toBeVisible();

  const from = await topOf(tree, 'Ängsö');
  const { x } = await tree.boundingBox();
  await page.mouse.move(x + 10, from);
  await page.mouse.down();
  await page.mouse.move(x + 10, from - 60, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => topOf(tree, 'Ängsö')).toBeCloseTo(from - 60, 0);
  await expect(tool(page, 'Dendrogram', 'Selection'), 'a drag keeps the selection').toBeEnabled();
  const count = await names.count();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(() => names.count()).toBeLessThan(count);
  await page.keyboard.press('0');
  await expect(page.getByText(/no room for 2\d\d names/).first()).toBeVisible();

  const heatmap = await figure(page, 'Heatmap of distances');
  await expect(heatmap.getByText('Site156')).toHaveCount(2);

  for (const [tab, name] of [
    ['Map', 'Map'],
    ['MDS', 'MDS plot'],
  ]) {
    await button(page, tab).click();
    const view = await figure(page, name);
    await expect(view.getByText('Ängsö')).toBeVisible();
    await search(page).fill('site22');
    await search(page).press('Enter');
    await expect(view.getByText('Site23', { exact: true })).toBeVisible();
    await expect(view.getByText('Ängsö')).toBeHidden();
    await search(page).fill('ängsö');
    await search(page).press('Enter');
  }
  await expectAccessible(page, 'zoomed-mds');
});

test('clades are collapsed and focused on, and an export says and stays whole', async ({
  launch,
}, testInfo) => {
  const { page, electron } = await launch();
  await button(page, 'Open the published matrix').click();
  const tree = await figure(page, 'Dendrogram');
  await expect(button(page, 'Collapse')).toBeDisabled();
  await clusters(page).filter({ hasText: 'French' }).click();
  await button(page, 'Collapse').click();
  await expect(tree).not.toContainText('Romanian');
  await expect(page.getByText('1 clade collapsed. Exports and figures have the whole tree.')).toBeVisible();

  await clusters(page).filter({ hasText: 'Czech' }).click();
  await button(page, 'Focus').click();
  await expect(tree).not.toContainText('German');
  await expect(tree).toContainText('Czech');
  await expect(await figure(page, 'Heatmap of errors')).not.toContainText('German');
  await expectAccessible(page, 'focused');
  await button(page, 'Export').click();
  const saved = await savedBy({ page, electron }, testInfo.outputPath('tree.nwk'), () =>
    button(page, 'Tree (Newick)').click(),
  );
  expect(readFileSync(saved, 'utf8').split(',')).toHaveLength(21);

  await button(page, 'Back').click();
  await expect(tree).toContainText('German');
  await expect(tree).not.toContainText('Romanian');
  await page.keyboard.press('Control+f');
  await page.keyboard.type('ron');
  await page.keyboard.press('Enter');
  await expect(tree).toContainText('Romanian');
  await expect(button(page, 'Whole tree')).toBeHidden();
});
