import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, clusters, expect, figure, link, root, test } from './app.ts';
import { expectAccessible } from './checks.ts';

/** Presses Tab until `target` has the focus. */
async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 120; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

async function press(page, target, key = 'Enter') {
  await tabTo(page, target);
  await page.keyboard.press(key);
}

test('from first launch to a styled figure, with no mouse', async ({ launch }) => {
  const { page } = await launch();
  await press(page, button(page, 'Open the published matrix'));
  const tree = await figure(page, 'Dendrogram');
  await press(page, tree, 'ArrowUp');
  await expect(page.getByRole('tooltip')).toHaveText('Catalan');
  for (let k = 0; k < 5; k++) await page.keyboard.press('Shift+ArrowDown');
  await expect(clusters(page).filter({ hasText: 'Romanian' })).toHaveAttribute('aria-pressed', 'true');
  await press(page, page.getByRole('slider', { name: 'Cut', exact: true }), 'ArrowLeft');
  await expect(clusters(page)).toHaveCount(4);

  await press(page, button(page, 'Make a figure'));
  await press(page, button(page, 'Circular tree'));
  await press(page, button(page, 'Panels'));
  await expect(page.getByLabel('Clusters')).toHaveValue('4');
  await press(page, button(page, 'Clades'));
  await press(page, page.getByLabel('From'), 'ArrowDown');
  await press(page, page.getByLabel('To', { exact: true }), 'ArrowDown');
  await press(page, page.getByLabel('Collapse'), 'Space');
  await expect(page.getByRole('group', { name: 'Styled clades' })).toContainText('Catalan, Spanish');
  await page.keyboard.press('Control+z');
  await expect(page.getByRole('group', { name: 'Styled clades' })).toBeHidden();
});

test('the manual has every page of docs/, with its pictures, and no link that leads nowhere', async ({
  launch,
}) => {
  const { page } = await launch();
  await press(page, link(page, 'Manual'));
  const pages = page.getByRole('navigation', { name: 'Pages of the manual' }).getByRole('link');
  const files = readdirSync(join(root, 'docs')).filter((name) => name.endsWith('.md'));
  await expect(pages).toHaveCount(files.length);
  await expectAccessible(page, 'manual');
  const [targets, anchors] = [[], new Set()];
  for (const file of files) {
    const title = /^# (.*)/.exec(readFileSync(join(root, 'docs', file), 'utf8'))[1];
    await pages.getByText(title, { exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    const here = `#/manual/${file.slice(0, -3)}`;
    anchors.add(here);
    for (const id of await page.locator('article [id]').evaluateAll((all) => all.map(({ id }) => id)))
      anchors.add(`${here}?section=${id}`);
    targets.push(
      ...(await page.locator('article a').evaluateAll((all) => all.map((one) => one.getAttribute('href')))),
    );
    await page.locator('article img').evaluateAll((all) => Promise.all(all.map((image) => image.decode())));
  }
  expect(targets.length).toBeGreaterThan(files.length);
  expect(targets.filter((target) => !anchors.has(target))).toEqual([]);
  await page.getByLabel('Search the manual').fill('MULJACIC');
  await expect(pages.locator('mark').first()).toHaveText(/^mulja[cč]i[cć]$/i);
  await page.getByLabel('Search the manual').fill('What is neighbor joining?');
  await expect(pages.locator('mark').first()).toHaveText(/^neighbour joining$/i);
  await page.getByLabel('Search the manual').fill('isoglosses');
  await pages.filter({ hasText: 'Dialect maps' }).click();
  await expect(page.locator('article').getByText('isoglosses')).toBeInViewport();
  expect(await page.evaluate(() => [...CSS.highlights.get('match')].map(String))).toEqual(['isoglosses']);
  await expectAccessible(page, 'manual-figures');
});
