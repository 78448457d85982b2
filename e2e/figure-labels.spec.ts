import { readFileSync } from 'node:fs';
import { button, expect, figure, link, test } from './app.ts';
import { expectAccessible, savedBy } from './checks.ts';
import { drawn, proof } from './figure-editor.ts';

const handle = (page, name) => proof(page).locator(`[data-label="${name}"]`);

/** The middle of a label's handle, once the proof has been redrawn. */
async function placeOf(page, name) {
  await drawn(page);
  const { x, y, width, height } = await handle(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function expectAt(page, name, wanted) {
  const [x, y] = await placeOf(page, name);
  expect(Math.hypot(x - wanted[0], y - wanted[1])).toBeLessThan(1);
}

test('labels are dragged, nudged and hidden, and the saved and exported figure is the same', async ({
  launch,
}, testInfo) => {
  const running = await launch();
  let { page } = running;
  await button(page, 'Open the published matrix').click();
  await figure(page, 'Dendrogram');
  await button(page, 'Make a figure').click();
  await page.locator('header').getByRole('button', { name: 'Map', exact: true }).click();
  const plain = await drawn(page);

  const [x, y] = await placeOf(page, 'English');
  const danish = await placeOf(page, 'Danish');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 90, y - 30, { steps: 4 });
  await page.mouse.up();
  await expectAt(page, 'English', [x - 90, y - 30]);
  await expectAt(page, 'Danish', danish);
  const dragged = await drawn(page);
  expect(dragged).not.toBe(plain);

  // Three points are four pixels.
  for (let press = 0; press < 3; press++) await page.keyboard.press('ArrowUp');
  await expectAt(page, 'English', [x - 90, y - 34]);
  await page.keyboard.press('Delete');
  expect(await drawn(page)).not.toContain('>English<');
  await button(page, 'Undo').click();
  await expectAt(page, 'English', [x - 90, y - 34]);

  await page.getByLabel('Label', { exact: true }).selectOption({ label: 'Maltese' });
  await page.getByLabel('Hide').check();
  await expect(button(page, 'Maltese (hidden)')).toBeVisible();
  const shown = await drawn(page);
  expect(shown).not.toContain('>Maltese<');
  await expectAccessible(page, 'figure-editor-labels');
  const file = await savedBy(running, testInfo.outputPath('a.svg'), async () => {
    await button(page, 'Export').click();
    await button(page, 'SVG').click();
  });
  expect(readFileSync(file, 'utf8')).toBe(shown);

  ({ page } = await launch());
  await link(page, 'Figures').click();
  await page.getByRole('main').getByRole('link', { name: /Map/ }).click();
  expect(await drawn(page)).toBe(shown);
  await button(page, 'Labels').click();
  await button(page, 'Maltese (hidden)').click();
  await button(page, 'Reset').click();
  expect(await drawn(page)).toContain('>Maltese<');
  await button(page, 'Reset all labels').click();
  expect(await drawn(page)).toBe(plain);
});
