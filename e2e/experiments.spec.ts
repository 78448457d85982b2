import { rmSync, writeFileSync } from 'node:fs';
import { babble } from '../test/texts.ts';
import { button, chooseFiles, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const rows = ['swe', 'fin', 'rus'].flatMap((code) =>
  babble(code, 300)
    .trim()
    .split('\n')
    .map((line, k) => `${k}\t${code}\tÉ ${line}.`),
);

test('from an import to an experiment, a pair, an added language and n-grams', async ({ launch }) => {
  const { page } = await launch();
  const file = {
    name: 'sentences.tsv',
    mimeType: 'text/plain',
    buffer: Buffer.from(rows.join('\n'), 'latin1'),
  };
  await link(page, 'Corpora').click();
  await chooseFiles(page, 'Add files', file);
  await expect(page.getByRole('dialog')).toContainText('Choose its encoding');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await button(page, 'Add 3 texts').click();
  await link(page, 'swe').click();
  await expect(page.getByRole('table', { name: 'Before and after' })).toContainText(
    `e${babble('swe').slice(0, 60)}`,
  );
  await page.getByLabel('Collection').fill('North');
  await page.keyboard.press('Enter');
  await expectAccessible(page, 'corpus');
  await link(page, 'Corpora').click();
  await expect(page.getByRole('table', { name: 'Corpora' })).toContainText('North');
  await expectAccessible(page, 'corpora-list');

  async function start(task, name) {
    await link(page, 'Corpora').click();
    await link(page, 'New run').click();
    await page.getByLabel('Make').selectOption(task);
    await page.getByRole('checkbox', { name: 'Russian' }).uncheck();
    await page.getByLabel('Name').fill(name);
    await expectAccessible(page, `new-${task}`);
    await button(page, 'Start').click();
  }
  await start('length', 'Lengths');
  await expect(await figure(page, 'Errors')).toContainText('Letters in a sample', { timeout: 60_000 });
  await expectAccessible(page, 'experiment');

  await start('tree', 'Networks');
  await link(page, 'Add languages').click();
  await page.getByRole('checkbox', { name: 'Russian' }).check();
  await button(page, 'Start').click();
  await expect(await figure(page, 'Dendrogram')).toContainText('Russian', { timeout: 60_000 });
  await page.getByText('Pairs', { exact: true }).click();
  await expect(page.getByRole('list', { name: 'Confused sentences in Swedish' })).toBeAttached();
  await expect(page.getByRole('heading', { name: /Swedish taken for Finnish: \d/ })).toBeVisible();
  await expect(await figure(page, 'Learning curves')).toContainText('Epoch');
  await expectAccessible(page, 'pair');

  await start('ngram', 'N-grams');
  await expect(page.getByText(/Hellinger/)).toBeVisible();
  await expect(await figure(page, 'Dendrogram')).toContainText('Swedish');
});

test('a cancelled import adds nothing', async ({ launch }, testInfo) => {
  const file = testInfo.outputPath('long.txt');
  writeFileSync(file, babble('a', 1000).repeat(2000));
  const { page } = await launch();
  await link(page, 'Corpora').click();
  await chooseFiles(page, 'Add files', file);
  await button(page, 'Add 1 text').click({ timeout: 60_000 });
  await page.locator('progress[value]').waitFor({ timeout: 60_000 });
  await button(page, 'Cancel').dispatchEvent('click');
  await expect(page.getByText('The import was cancelled')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Drop texts here')).toBeVisible();
  rmSync(file);
});
