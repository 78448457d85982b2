import { button, chooseFiles, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a tree marks each clade, geography is tested, and both become figures', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Open the published matrix').click();
  await figure(page, 'Dendrogram');
  await button(page, 'Compare').click();
  await chooseFiles(page, 'Import a tree', [
    file('rival.nwk', '((Italian,German)99,(Spanish,Dutch)20,(Czech,Slovak)90,Maltese);'),
  ]);
  await expect(page.getByRole('heading', { name: /on 7 shared languages/ })).toBeVisible();

  await button(page, 'Evidence').click();
  await page.getByLabel('rival.nwk').check();
  await expect(
    page.getByText(/rival.nwk, on 7 shared languages: [1-9].* confirmed, [1-9]\d* contradicted/),
  ).toBeVisible();
  await expect(await figure(page, "Tree with each clade's marks")).toContainText('Maltese');
  await page.getByLabel('Against', { exact: true }).selectOption('geography');
  await expect(page.getByText(/against geography, on \d+ languages: Mantel r = 0\.[1-9]/)).toBeVisible();
  await expect(await figure(page, 'Distance against kilometres')).toContainText('Kilometres');
  await expectAccessible(page, 'evidence');

  await page.reload();
  await expect(page.getByLabel('rival.nwk')).toBeChecked();
  await button(page, 'Make a figure of it').click();
  await button(page, 'Panels').click();
  await expect(page.getByLabel('rival.nwk')).toBeChecked();
  await expectAccessible(page, 'evidence-figure');
  await link(page, 'Figures').first().click();
  await expect(page.getByText('Tree with other evidence').first()).toBeVisible();
});
