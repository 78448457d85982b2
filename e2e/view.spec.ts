import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { boxOf, button, clusters, expect, figure, link, test } from './app.ts';
import { expectAccessible, savedBy } from './checks.ts';

test('a run keeps its view, tab and selection, and everything follows them', async ({ launch }, testInfo) => {
  const app = await launch();
  const { page } = app;
  await button(page, 'Build the syntax tree').click();
  await page.getByLabel('Distance', { exact: true }).selectOption('jaccard');
  await page.getByLabel('Tree', { exact: true }).selectOption('nj');
  await expect(page.getByTestId('cophenetic')).toHaveText(/^fit = /);
  await expect(page.getByText('At each clade, in percent: support (bootstrap).')).toBeVisible();
  await expect(page.getByText('Unresolved: support under 70%')).toBeVisible();

  const cut = page.getByRole('slider', { name: 'Cut', exact: true });
  await cut.fill('6');
  const count = await clusters(page).count();
  expect(count).toBeGreaterThan(6);
  const irish = await boxOf((await figure(page, 'Dendrogram')).getByText('Irish'));
  await page.mouse.click(irish.x + 5, irish.y + 5);
  await button(page, 'Root at the selection').click();
  await expect(page.getByText('rooted at the outgroup (Irish)')).toBeVisible();
  await expect(clusters(page)).toHaveCount(count);
  await expectAccessible(page, 'view-rooted');

  await page.getByLabel('Tree', { exact: true }).selectOption('ward');
  await expect(page.getByTestId('cophenetic')).toHaveText(/^c = /);
  await page.getByLabel('Tree', { exact: true }).selectOption('nj');
  await expect(page.getByText('rooted at the outgroup (Irish)')).toBeVisible();

  await button(page, 'About').click();
  await page.getByLabel('Your note').fill('Still being typed');
  await page.reload();
  await expect(page.getByLabel('Your note')).toHaveValue('Still being typed');
  const about = page.locator('dl').first();
  await expect(about).toContainText(
    new RegExp(`Jaccard.*neighbour joining.*outgroup \\(Irish\\).*${count} clusters`),
  );
  await expect(about).not.toContainText(/pivot/i);
  await expect(button(page, 'Root at the selection')).toBeEnabled();

  await button(page, 'Export').click();
  const saved = await savedBy(app, testInfo.outputPath('result.json'), () =>
    button(page, 'Settings and results (JSON)').click(),
  );
  const { view, clusters: groups } = JSON.parse(readFileSync(saved, 'utf8'));
  expect(view).toMatchObject({ distance: 'jaccard', linkage: 'nj', outgroup: ['Irish'] });
  expect(groups).toHaveLength(count);

  await button(page, 'Duplicate').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('(2)');
  await expect(page.getByText('rooted at the outgroup (Irish)')).toBeVisible();
  await expect(clusters(page)).toHaveCount(count);
  await link(page, 'Runs').click();
  await expect(page.getByText(/Jaccard distance, neighbour joining/)).toHaveCount(2);
});

test("a check never shows another distance's answer", async ({ launch }) => {
  const { page, electron } = await launch();
  test.skip(Boolean(electron), 'It holds back a call over HTTP.');
  await button(page, 'Open the published matrix').click();
  await button(page, 'Checks').click();
  const score = page.getByText(/^Delta score \d/);
  const before = await score.textContent();
  const held = Promise.withResolvers();
  await page.route('**/api', async (route) => {
    if (route.request().postData().includes('runs.check')) await held.promise;
    await route.continue();
  });
  await page.getByLabel('Distance', { exact: true }).selectOption('log');
  await expect(page.getByText('Working…').first()).toBeVisible();
  await expect(score).toHaveCount(0);
  held.resolve();
  await expect(score).not.toHaveText(before);
});

test('a view that the library fails to save is shown all the same', async ({ launch }, testInfo) => {
  const { page } = await launch();
  await button(page, 'Open the published matrix').click();
  await expect(page.getByTestId('cophenetic')).toHaveText('c = 0.8191');
  new Sqlite(testInfo.outputPath('library.sqlite'))
    .exec("CREATE TRIGGER refuse BEFORE UPDATE OF view ON runs BEGIN SELECT raise(ABORT, 'No room.'); END")
    .close();
  await page.getByLabel('Tree', { exact: true }).selectOption('ward');
  await expect(page.getByTestId('cophenetic')).toHaveText('c = 0.6001');
  await expect(page.getByText("the run can't remember it")).toBeVisible();
  await button(page, 'About').click();
  await expect(page.locator('dl')).toContainText('Ward linkage');
});
