import { button, clusters, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const legend = (page) => page.getByRole('group', { name: 'Legend' });
const proof = async (page) => {
  const desk = page.getByRole('group', { name: 'Proof' });
  await expect(desk).toHaveAttribute('aria-busy', 'false');
  return Buffer.from((await desk.locator('img').getAttribute('src')).split(',')[1], 'base64').toString();
};

test('groups are made on a run, kept, and carried with a figure onto another run', async ({ launch }) => {
  let { page } = await launch();
  await button(page, 'Build the syntax tree').click();
  await figure(page, 'Dendrogram');
  await link(page, 'Runs').click();
  await button(page, 'Open the published matrix').click();
  await page.getByLabel('Colour by').selectOption('family');
  await expect(page.getByText('No language of this run has a family')).toBeVisible();

  await clusters(page).filter({ hasText: 'Catalan' }).click();
  await button(page, 'My groups').click();
  await button(page, 'Group the selection').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Romance');
  await button(page, 'Colour 9').click();
  await expectAccessible(page, 'group-dialog');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Colour by')).toHaveValue('own');
  await button(page, 'Edit Romance').click();
  await button(page, 'Delete').click();
  await button(page, 'Undo').click();
  await button(page, 'Edit Romance').click();
  await page.getByRole('checkbox', { name: 'Maltese' }).check();
  await button(page, 'Save').click();
  await expect(legend(page)).toHaveText(/^Romance ?7$/);
  const colour = await legend(page).locator('path').first().getAttribute('fill');
  for (const [tab, name] of [
    ['Tree', 'Dendrogram'],
    ['Map', 'Map'],
  ]) {
    await button(page, tab).click();
    await expect((await figure(page, name)).locator(`path[fill="${colour}"]`).first()).toBeAttached();
  }
  await expectAccessible(page, 'groups');

  ({ page } = await launch());
  await page.getByRole('row').getByRole('link').first().click();
  await expect(legend(page)).toHaveText(/^Romance ?7$/);
  await button(page, 'Make a figure').click();
  await page.locator('header').getByRole('button', { name: 'Tree', exact: true }).click();
  expect((await proof(page)).match(/>Romance</g)).toHaveLength(2);
  await button(page, 'Panels').click();
  await button(page, 'Add a panel').click();
  await page.getByLabel('Shows').selectOption('mds');
  await button(page, 'Groups').click();
  await button(page, 'Romance 7').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Southern');
  await page.getByRole('dialog').getByLabel('Name').press('Enter');
  expect((await proof(page)).match(/>Southern</g)).toHaveLength(3);
  await expectAccessible(page, 'figure-editor-groups');

  await button(page, 'Duplicate').click();
  await page.getByLabel('Onto the run').selectOption({ index: 1 });
  await button(page, 'Make the copy').click();
  await expect(page.getByLabel('Name of the figure')).toHaveValue(/\(.+\)$/);
  expect(await proof(page)).toMatch(/>Welsh<[^]*>Southern<[^]*>Axis 1/);
});
