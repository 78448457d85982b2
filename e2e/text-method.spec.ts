import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { button, clusters, expect, figure, link, root, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test('the scripts choose the method, a clade is explained, and failed networks are no result', async ({
  launch,
}, testInfo) => {
  const texts = 'udhr:deu_1996,ydd,pes_1,tgk,mly_arab,mly_latn';
  const library = testInfo.outputPath('library.sqlite');
  execFileSync(process.execPath, [join(root, 'out/main/cli.cjs'), 'import', texts, '--library', library]);
  const { page } = await launch();
  await link(page, 'Corpora').click();
  await expect(page.getByRole('row').filter({ hasText: 'udhr:ydd' })).toContainText(/Hebrew\s*a-z/);
  await link(page, 'New run').click();
  await expect(page.getByText(/in 4 scripts.*N-grams were chosen, with consonants only/)).toBeVisible();
  await expectAccessible(page, 'new-auto');
  await button(page, 'Start').click();
  await expect(await figure(page, 'Dendrogram')).toContainText('Yiddish');
  await expect(page.getByText(/N-grams were chosen/)).toBeVisible();
  await clusters(page).filter({ hasText: 'Yiddish' }).click();
  await expect(page.getByRole('group', { name: /Yiddish.* share/ }).first()).toContainText(/recht/);
  await expectAccessible(page, 'ngram-clade');

  await link(page, 'Runs').click();
  await link(page, 'New run from texts').click();
  await button(page, 'Use networks').click();
  await expect(page.getByText(/networks tend to group texts by script/)).toBeVisible();
  await page.getByText('All settings').click();
  await page.getByLabel('Samples', { exact: true }).fill('400');
  await page.getByLabel('L1 penalty', { exact: true }).fill('0.05');
  await button(page, 'Start').click();
  await expect(page.getByText(/The networks failed to learn.*L1 penalty of 0.05/)).toBeVisible();
  await expectAccessible(page, 'failed-networks');
  await link(page, 'Change the settings').click();
  await expect(page.getByLabel('L1 penalty', { exact: true })).toHaveValue('0.05');
  // A name taken over would list languages that the new run may not have.
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('');
  await page.getByLabel('L1 penalty', { exact: true }).fill('0.001');
  await button(page, 'Start').click();
  await clusters(page).filter({ hasText: 'Yiddish' }).click();
  await expect(page.getByRole('group', { name: /What sets .* apart from the rest/ }).first()).toContainText(
    '%',
  );
  await expectAccessible(page, 'network-clade');
});
