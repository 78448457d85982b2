import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { edited, inJson, textsIn } from '../test/supplements.ts';
import { babble } from '../test/texts.ts';
import { button, chooseFiles, expect, figure, root, test } from './app.ts';
import { expectAccessible, savedBy } from './checks.ts';

const upload = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const stored = (name) => readFileSync(join(root, 'test/supplements', name));

test('a supplement without its texts is repeated from named files, and opens', async ({ launch }) => {
  const { page } = await launch();
  await chooseFiles(page, 'Open a supplement', upload('notes.zip', 'no zip'));
  await expect(page.getByRole('alert')).toContainText('notes.zip: It is not a Stammbaum supplement.');
  await button(page, 'Dismiss').click();

  const bare = edited(
    stored('text-format-1.zip'),
    inJson('supplement.json', ({ texts }) => texts.forEach((text) => (text.file = null))),
  );
  await chooseFiles(page, 'Open a supplement', upload('bare.zip', bare));
  await expect(page.getByRole('dialog')).toContainText('4 inputs are missing: abc (abc.txt');
  await expect(button(page, 'Rerun')).toBeDisabled();
  await expectAccessible(page, 'supplement-missing');
  await chooseFiles(
    page,
    'Choose the missing files',
    ['abc', 'abd', 'xyz', 'xyw'].map((label) => upload(`${label}.txt`, babble(label, 40))),
  );
  await expect(button(page, 'Rerun')).toBeEnabled();
  await button(page, 'Rerun').press('Enter');
  await expect(page.getByRole('dialog')).toContainText('The result matches');
  await expectAccessible(page, 'supplement-verdict');

  await button(page, 'Open').press('Enter');
  await figure(page, 'Dendrogram');
  for (const tab of ['Support', 'Pairs', 'Map', 'Checks', 'About']) await button(page, tab).click();
  await expect(page.getByText('Opened from a supplement')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByRole('link', { name: 'Runs' }).click();
  await expect(page.getByRole('table', { name: 'History' })).toContainText('from a supplement');
  await expectAccessible(page, 'supplement-history');
});

test("a run's page saves a supplement, with the table only when asked", async ({ launch }, testInfo) => {
  const { page, electron } = await launch();
  await button(page, 'Build the syntax tree').click();
  for (const inputs of [false, true]) {
    await button(page, 'Supplement').press('Enter');
    await page.getByLabel('Include the table').setChecked(inputs);
    if (inputs) await expectAccessible(page, 'supplement-save');
    const saved = await savedBy({ page, electron }, testInfo.outputPath(`${inputs}.zip`), () =>
      button(page, 'Save').press('Enter'),
    );
    const files = textsIn(readFileSync(saved));
    expect(files['methods.txt']).toContain('1,000 bootstrap replicates');
    expect('inputs/table.csv' in files).toBe(inputs);
  }
});

test('a long history is shown a page at a time, and searched whole', async ({ launch }, testInfo) => {
  const { page } = await launch();
  const library = new Sqlite(testInfo.outputPath('library.sqlite'));
  library.exec(`WITH RECURSIVE n(k) AS (SELECT 1 UNION ALL SELECT k + 1 FROM n WHERE k < 1000)
    INSERT INTO runs (id, name, created, version, seed, method, view, size, status, notes)
    SELECT 'id' || k, 'Run ' || k || '.', '2020-01-01', '0.1.0', 1, '{"source":"ngram","lengths":[3,4]}', '{"distance":null,"linkage":"nj"}', 2, 'finished', '[]' FROM n`);
  library.close();
  const names = page.getByRole('table', { name: 'History' }).getByRole('link');
  await button(page, 'Older').click();
  await expect(names.first()).toHaveText('Run 975.');
  await expect(names).toHaveCount(25);
  await expectAccessible(page, 'history-pages');
  await page.getByLabel('Search runs').fill('run 123.');
  await expect(names).toHaveText(['Run 123.']);
});
