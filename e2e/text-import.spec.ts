import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { babble } from '../test/texts.ts';
import { button, chooseFiles, expect, link, root, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const CASES = join(root, 'test/cases/texts');

test('the preview asks about each file, and what was left out stays with the corpus', async ({
  launch,
}, testInfo) => {
  const folder = testInfo.outputPath('texts');
  cpSync(join(CASES, 'mixed-folder'), folder, { recursive: true });
  for (const name of ['bilingual.txt', 'markup.xml']) cpSync(join(CASES, name), join(folder, name));
  cpSync(join(CASES, 'comma-title.txt'), join(folder, 'story.fi'));
  mkdirSync(join(folder, 'sound'));
  writeFileSync(join(folder, 'sound/one.wav'), 'RIFF');
  const { page } = await launch();
  const open = (name) => page.getByRole('list', { name: 'Files' }).getByRole('button', { name }).click();
  const dialog = page.getByRole('dialog');

  await link(page, 'Corpora').click();
  await chooseFiles(page, 'Add a folder', folder);
  await expect(dialog).toContainText('text in more than one place');
  await expectAccessible(page, 'texts-question');
  await page.getByRole('radio', { name: 'column 2' }).check();
  await expect(page.getByRole('list', { name: 'First sentences of bilingual' })).toContainText('Puutarha');
  await expectAccessible(page, 'texts-preview');

  await open('windows-1252.txt');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expect(page.getByRole('list', { name: 'First sentences of windows-1252' })).toContainText('Puutérhé');
  await page.getByLabel('Read story.fi').check();
  await expect(button(page, 'Add 6 texts')).toBeEnabled();
  await page.getByLabel('Read markup.xml').uncheck();
  await expect(button(page, 'Add 5 texts')).toBeEnabled();

  await page.getByText('Alphabet and transliteration').click();
  await page.getByLabel('Transliteration rules').fill('ä to e');
  await page.keyboard.press('Tab');
  await expect(dialog.getByRole('alert')).toContainText('Line 1 of the rules');
  await page.getByLabel('Transliteration rules').fill('ä > e');
  await expect(dialog.getByRole('alert')).toHaveCount(0);
  await button(page, 'Add 5 texts').click();

  await link(page, 'utf8').click();
  await expect(page.getByRole('table', { name: 'Before and after' })).toContainText('puuterhe');
  await expect(page.getByRole('list', { name: 'Files left out' }).getByRole('listitem')).toContainText([
    'The file is empty',
    'metadata.csv',
    'markup.xml was left out. You left it out.',
    'sound was left out. It is a folder',
  ]);
  await expectAccessible(page, 'texts-left-out');
});

test("two speakers' tiers are read together, without the translation", async ({ launch }) => {
  const { page } = await launch();
  const rows = ['Anna', 'Pekka', 'English'].flatMap((tier) =>
    babble(tier)
      .trim()
      .split('\n')
      .slice(0, 50)
      .map((text) => `${tier}\t0.1\t0.9\t${text}`),
  );
  await link(page, 'Corpora').click();
  await chooseFiles(page, 'Add files', {
    name: 'talk.txt',
    mimeType: 'text/plain',
    buffer: Buffer.from(rows.join('\n')),
  });
  for (const name of ['tier Anna', 'tier Pekka']) await page.getByRole('checkbox', { name }).check();
  await expect(page.getByRole('dialog')).toContainText('100 sentences');
  await expectAccessible(page, 'texts-tiers');
});

test('a text that is unticked is left out of a run to which languages are added', async ({ launch }) => {
  const { page } = await launch();
  const file = (name) => ({ name: `${name}.txt`, mimeType: 'text/plain', buffer: Buffer.from(babble(name)) });
  await page.evaluate(() => (location.hash = '/new/text'));
  await chooseFiles(page, 'Add files', ['Finnish', 'Swedish', 'Danish'].map(file));
  await button(page, 'Add 3 texts').click();
  await page.getByLabel('Make').selectOption('tree');
  await page.getByText('All settings').click();
  await page.getByLabel('Epochs', { exact: true }).fill('2');
  await button(page, 'Start').click();
  await link(page, 'Add languages').waitFor({ timeout: 60_000 });
  await link(page, 'Corpora').click();
  await button(page, 'Delete Swedish').click();
  await page.goBack();
  await link(page, 'Add languages').click();
  await expect(page.getByRole('checkbox', { name: 'Swedish deleted' })).toBeChecked();
  await page.getByRole('checkbox', { name: 'Danish' }).uncheck();
  await chooseFiles(page, 'Add files', file('Dutch'));
  await button(page, 'Add 1 text').click();
  await expect(page.getByText('3 texts chosen')).toBeVisible();
  await button(page, 'Start').click();
  const tree = page.getByRole('img', { name: 'Dendrogram' });
  await expect(tree).toContainText('Dutch', { timeout: 60_000 });
  await expect(tree).not.toContainText('Danish');
});
