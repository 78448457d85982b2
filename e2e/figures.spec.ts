import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { matrixOf } from '../test/odd-names.ts';
import { button, chooseFiles, expect, figure, link, screenshot, test } from './app.ts';
import { expectAccessible, savedBy } from './checks.ts';
import { drawn, proof } from './figure-editor.ts';

async function type(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel(label, { exact: true }).press('Enter');
}

test('a figure is styled, made to fit, exported, and kept', async ({ launch }, testInfo) => {
  let running = await launch();
  let { page } = running;
  await button(page, 'Open the published matrix').click();
  await figure(page, 'Dendrogram');
  await screenshot(page, 'run');
  await button(page, 'Make a figure').click();

  await page.locator('header').getByRole('button', { name: 'Tree', exact: true }).click();
  await button(page, '85 mm').click();
  await expect(page.getByTestId('size')).toContainText('85 ×');
  expect((await proof(page).locator('img').boundingBox()).width).toBeCloseTo((85 / 25.4) * 96, 0);

  await proof(page).getByTitle('A clade of 7').click();
  await type(page, 'Name of the clade', 'Germanic');
  await page.getByLabel('Collapse').check();
  await button(page, 'Colour 2').click();
  expect(await drawn(page)).toContain('>Germanic (7)<');
  await page.getByLabel('From').selectOption({ label: 'French' });
  await page.getByLabel('To', { exact: true }).selectOption({ label: 'Romanian' });

  await button(page, 'Colour 1').click();
  await page.getByLabel('Rotate').check();
  expect(await drawn(page)).toMatch(/>Romanian<[^]*>French</);
  await button(page, 'Undo').click();
  expect(await drawn(page)).toMatch(/>French<[^]*>Romanian</);
  await expectAccessible(page, 'figure-editor-clades');

  await button(page, 'Panels').click();
  await button(page, 'Add a panel').click();
  await page.getByLabel('Shows').selectOption('heatmap');
  await expect(page.getByText(/Labels would overlap/)).toBeVisible();
  await button(page, 'Export').click();
  await button(page, 'PDF').click();
  await expect(page.getByRole('alert')).toContainText('Nothing was exported');
  await button(page, 'Dismiss').click();
  await page.getByRole('button', { name: /mm wide/ }).waitFor();
  await expectAccessible(page, 'figure-editor-misfit');
  await page.getByRole('button', { name: /mm wide/ }).click();
  await expect(page.getByText(/Labels would overlap/)).toBeHidden();

  await button(page, 'Style').click();
  await type(page, 'Width (mm)', '160');
  await page.getByLabel('Journal').selectOption('Frontiers');
  await expect(page.getByTestId('size')).toContainText('180 ×');
  await button(page, 'Edit its rules').click();
  await page.getByLabel('Widths (mm)').fill('85; 174');
  await expectAccessible(page, 'figure-editor-journal');
  await button(page, 'Save').click();
  await expect(page.getByTestId('size')).toContainText('174 ×');
  await page.getByLabel('Width (mm)').fill('wide');
  await page.getByLabel('Width (mm)').press('Enter');
  await expect(page.getByRole('alert')).toContainText('Enter a number from 30 to 5000.');
  await page.keyboard.press('Escape');
  await type(page, 'Name of the figure', 'Figure 1');
  const shown = await drawn(page);
  await expectAccessible(page, 'figure-editor');

  const exportAs = (format, name) =>
    savedBy(running, testInfo.outputPath(name), async () => {
      await button(page, 'Export').click();
      await button(page, format).click();
    });
  expect(readFileSync(await exportAs('SVG', 'a.svg'), 'utf8')).toBe(shown);
  expect(readFileSync(await exportAs('TIFF', 'a.tif')).toString('latin1', 0, 3)).toBe('II*');

  ({ page } = running = await launch());
  await link(page, 'Figures').click();
  await link(page, 'Figure 1').waitFor();
  await expectAccessible(page, 'figures');
  await link(page, 'Figure 1').click();
  expect(await drawn(page)).toBe(shown);

  await link(page, 'Figures').click();
  await button(page, 'New figure').click();
  await page.getByLabel('Shows').selectOption('dendrogram');
  await button(page, 'Make the figure').click();
  await button(page, 'Take the style of').click();
  await button(page, 'Figure 1').click();
  await expect.poll(() => drawn(page)).toMatch(/width="174mm"[^]*>Germanic \(7\)</);
});

test('a letter that no font has is named, and a font can be added', async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Open a matrix').click();
  await chooseFiles(page, 'Choose a file', {
    name: 'm.tsv',
    mimeType: 'text/plain',
    buffer: Buffer.from(matrixOf(['𝐴bc', 'b', 'c'])),
  });
  await button(page, 'Build the tree').click();
  await button(page, 'Make a figure').click();
  await button(page, 'Circular tree').click();
  await expect(page.getByText('No font has 𝐴 (U+1D434)')).toBeVisible();
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif-Italic.ttf');
  await page.getByRole('status').locator('input[type=file]').setInputFiles(font);
  await expect(page.getByText('No font has')).toBeHidden();
  expect(await drawn(page)).toContain("@font-face{font-family:'DejaVu Serif Italic'");

  await page.getByLabel('Journal').selectOption('PLOS');
  await expect(page.getByText(/PLOS asks for Arial.* has text in DejaVu Serif Italic/)).toBeVisible();
  await page.goBack();
  await button(page, 'Make a figure').click();
  await button(page, 'Circular tree').click();
  await page.getByLabel('Font', { exact: true }).selectOption('DejaVu Serif Italic');
  await button(page, 'Remove this font').click();
  await expect(page.getByRole('dialog')).toContainText('is used by 1 other figure');
  await button(page, 'Remove it').click();
  await expect(page.getByText('No font has 𝐴 (U+1D434)')).toBeVisible();
});
