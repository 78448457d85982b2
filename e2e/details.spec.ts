import { button, chooseFiles, clusters, expect, link, screenshot, test } from './app.ts';
import { expectAccessible } from './checks.ts';

/** What a click on `target` puts on the clipboard. */
async function copiedBy(page, target) {
  await page.evaluate(() =>
    addEventListener('copy', ({ clipboardData }) => (window.copied = clipboardData.getData('text/plain'))),
  );
  await target.click();
  return (await page.evaluate(() => window.copied)).trimEnd().split('\n');
}

test("in a narrow window, a long title has room, and a cluster leads to its members' cards", async ({
  launch,
}) => {
  const { page } = await launch();
  await page.setViewportSize({ width: 960, height: 700 });
  // Two groups of twelve on a line, far apart.
  const places = Array.from({ length: 24 }, (_, k) => k + (k < 12 ? 0 : 1000));
  const rows = places.map((a) => [`Lect ${a}`, ...places.map((b) => Math.abs(a - b))]);
  const matrix = [['', ...rows.map(([name]) => name)], ...rows].join('\n');
  await link(page, 'Open a matrix').click();
  const name = 'Twenty-four lects of the upper and lower valleys.csv';
  await chooseFiles(page, 'Choose a file', { name, mimeType: 'text/csv', buffer: Buffer.from(matrix) });
  await button(page, 'Build the tree').click();
  await expect(clusters(page)).toHaveCount(2);
  expect((await page.getByRole('heading', { level: 1 }).boundingBox()).height).toBeLessThan(70);

  const [head, ...copied] = await copiedBy(page, button(page, 'Copy the groups'));
  expect(head).toMatch(/Languages\tMembers$/);
  expect(copied.flatMap((line) => line.split('\t').at(-1).split('; ')).sort()).toEqual(
    rows.map(([name]) => name).sort(),
  );

  await clusters(page)
    .filter({ hasText: /Lect 10\d\d/ })
    .click();
  const members = page.getByRole('group', { name: 'Selected languages' });
  await expect(members.getByRole('button', { name: 'Lect' })).toHaveCount(12);
  await members.getByRole('searchbox').fill('102');
  expect(await copiedBy(page, button(members, 'Copy'))).toEqual(
    [1020, 1021, 1022, 1023].map((k) => `Lect ${k}`),
  );
  await button(members, 'Lect 1023').click();

  const card = page.getByRole('region', { name: 'Selected language' });
  const nearest = card
    .getByRole('group', { name: 'Nearest languages' })
    .getByRole('button', { name: 'Lect' });
  await expect(nearest).toHaveText(
    [1, 2, 3, 4, 5].map((gap) => new RegExp(`^Lect ${1023 - gap}\\s*${gap}$`)),
  );
  await expect(card).toContainText('of 12 languages');
  await expectAccessible(page, 'language-card');
  await nearest.first().click();
  await button(page, 'About').click();
  await expect(card.getByRole('heading', { level: 2 })).toHaveText('Lect 1022');
  await link(card, 'Open its record').click();
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue('Lect 1022');
});

test('built-in texts are picked by family and region', async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Corpora').click();
  await button(page, 'Built-in texts').click();
  await page.getByLabel('Family').selectOption('Celtic');
  await button(page, 'All').click();
  await page.getByLabel('Family').selectOption('Uralic');
  await page.getByLabel('Region').selectOption({ label: 'Asia (2)' });
  await button(page, 'All').click();
  await screenshot(page, 'built-in-picker');
  await button(page, 'Add 7 texts').click();
  for (const name of ['Welsh', 'Nenets']) await expect(page.getByRole('row', { name })).toBeVisible();
});
