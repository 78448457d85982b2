import { readFileSync } from 'node:fs';
import { boxOf, button, chooseFiles, clusters, expect, figure, link, test } from './app.ts';
import { expectAccessible, savedBy } from './checks.ts';

test('the published matrix: its cuts, figures and other views', async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Open the published matrix').click();
  await expect(page.getByTestId('cophenetic')).toHaveText('c = 0.8191');
  await expect(clusters(page)).toHaveCount(5);

  // The axis's own labels say where a height of 40 lies.
  const tree = await figure(page, 'Dendrogram');
  const tick = await boxOf(tree.getByText('40', { exact: true }));
  const cut = page.getByRole('slider', { name: 'Cut', exact: true });
  await cut.hover();
  await page.mouse.down();
  await page.mouse.move(tick.x + tick.width / 2, 300, { steps: 4 });
  await page.mouse.up();
  expect(Number(await cut.getAttribute('aria-valuenow'))).toBeCloseTo(40, 0);
  await expect(clusters(page)).toHaveCount(4);
  await expect(clusters(page).filter({ hasText: 'Maltese' })).toContainText('German');
  await cut.press('ArrowLeft');
  await expect(clusters(page)).toHaveCount(3);

  const greek = await boxOf(tree.getByText('Greek'));
  await page.mouse.click(greek.x + 5, greek.y + 5);
  await expect(clusters(page).filter({ hasText: 'Greek' })).toHaveAttribute('aria-pressed', 'true');
  await clusters(page).filter({ hasText: 'French' }).click();

  await expect(await figure(page, 'Heatmap of errors')).toContainText('36.0');
  await expectAccessible(page, 'heatmap');
  await button(page, 'Distances').click();
  await expect(await figure(page, 'Heatmap of distances')).toContainText('1.91');
  await expect(await figure(page, 'Entropy plot')).toContainText('Entropy S');
  await figure(page, 'Triangle histogram');
  await expect(page.getByText(/fails in 568 \(42.7%\) of 1,330 triads.*226 \(17.0%\)/)).toBeVisible();
  await expectAccessible(page, 'checks');

  await page.getByLabel('Tree', { exact: true }).selectOption('ward');
  await expect(page.getByTestId('cophenetic')).toHaveText('c = 0.6001');
  await page.getByLabel('Tree', { exact: true }).selectOption('average');
  await page.getByLabel('Distance', { exact: true }).selectOption('dprime');
  await expect(page.getByTestId('cophenetic')).toContainText('c = 0.930');

  await link(page, 'Settings').click();
  await expect(page.getByRole('row', { name: 'Processor (simd)' })).toContainText('21 languages take about', {
    timeout: 90_000,
  });
  await expect(page.getByRole('table', { name: 'Engines' }).getByRole('row')).toHaveCount(3);
  await expectAccessible(page, 'settings');
  await page.getByLabel('Theme').selectOption('dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test("a user's matrix is refused with the cause, then opens and exports", async ({ launch }, testInfo) => {
  const { page, electron } = await launch();
  const file = (text) => ({ name: 'mine.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await link(page, 'Open a matrix').click();
  await chooseFiles(page, 'Choose a file', file(';a;b;c\na;0;x;4\nb;1;0;4\nc;4;4;0'));
  await expect(page.getByRole('alert')).toContainText('Line 2, column "b": "x" is not a number.');
  await expectAccessible(page, 'new-matrix');

  await chooseFiles(page, 'Choose a file', file(';a;b;c\na;0;1,5;4\nb;1,5;0;4\nc;4;4;0'));
  await button(page, 'Build the tree').click();
  await figure(page, 'Dendrogram');
  await button(page, 'Export').click();
  const saved = await savedBy({ page, electron }, testInfo.outputPath('tree.nwk'), () =>
    button(page, 'Tree (Newick)').click(),
  );
  expect(readFileSync(saved, 'utf8')).toBe('((a:0.75,b:0.75):1.25,c:2);\n');
});
