import { boxOf, button, chooseFiles, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test("another program's tree opens with its support, and is rerooted like any other", async ({ launch }) => {
  const { page } = await launch();
  await link(page, 'Open a tree').click();
  const tree = '(Dutch:1,German:1,((Czech:1,Slovak:2)95:1,(Finnish:1,Estonian:1)42:3)88:2);';
  await chooseFiles(page, 'Choose a file', {
    name: 'iq.treefile',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${tree}\n${tree}`),
  });
  await button(page, 'Open the tree').click();
  await expect(page.getByText('It has several trees')).toBeVisible();
  await expectAccessible(page, 'open-tree');
  await page.getByLabel('Which tree').fill('2');
  await button(page, 'Open the tree').click();

  const drawn = await figure(page, 'Dendrogram');
  await expect(drawn).toContainText('95');
  await expect(page.getByText('Unresolved: support under 70%')).toBeVisible();
  const finnish = await boxOf(drawn.getByText('Finnish'));
  await page.mouse.click(finnish.x + 5, finnish.y + 5);
  await button(page, 'Root at the selection').click();
  await expect(page.getByText('the outgroup (Finnish)')).toBeVisible();
  await expectAccessible(page, 'imported-tree');
  await button(page, 'Root as in the file').click();
  await expect(page.getByText('the root that its file gives')).toBeVisible();
});
