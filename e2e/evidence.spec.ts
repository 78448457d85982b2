import { writeFileSync } from 'node:fs';
import { button, chooseFiles, cli, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a tree marks each clade, geography is tested, and both become figures', async ({
  launch,
}, testInfo) => {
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

  const third = testInfo.outputPath('third.nwk');
  writeFileSync(third, '((Italian,Spanish),(German,Dutch),Czech);');
  const { run } = JSON.parse(cli(testInfo, 'tree', third, '--name', 'Third', '--json'));
  await page.reload();
  const tick = (name) => page.getByRole('checkbox', { name, exact: true });
  await expect(tick('rival.nwk')).toBeChecked();
  await tick('Third').check();
  await page.getByLabel('Holding constant').selectOption('Third');
  await expect(page.getByText(/With “Third” held constant: partial Mantel/)).toBeVisible();
  await expect(page.getByText(/Third, on 5 shared languages/)).toBeVisible();
  const runPage = page.url();
  await button(page, 'Make a figure of it').click();
  await button(page, 'Panels').click();
  await expect(tick('rival.nwk')).toBeChecked();
  await expectAccessible(page, 'evidence-figure');

  // A figure keeps a deleted run until it is unticked, and the tab passes over it.
  cli(testInfo, 'edit', run, '--delete');
  await page.reload();
  await button(page, 'Panels').click();
  await tick('rival.nwk').uncheck();
  await expect(tick('a deleted run')).toBeChecked();
  await tick('rival.nwk').check();
  await tick('a deleted run').click();
  await expect(tick('a deleted run')).toBeHidden();
  await page.goto(runPage);
  await expect(page.getByLabel('Holding constant').locator('option:checked')).toHaveText('nothing');
  await link(page, 'Figures').first().click();
  await expect(page.getByText('Tree with other evidence').first()).toBeVisible();
});
