import { boxOf, button, expect, figure, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test("a parameter's history, a branch's changes, and the figure", async ({ launch }) => {
  const { page } = await launch();
  await button(page, 'Build the syntax tree').click();
  await figure(page, 'Dendrogram');
  await button(page, 'Characters').click();
  await expect(page.getByTestId('fit')).toContainText(/parameters on the run's tree.*\d+ steps/);
  const tree = await figure(page, 'Characters on the tree');
  const name = await boxOf(tree.getByText(/^English/));
  await page.mouse.click(name.x + 8, name.y + name.height / 2);
  const branch = page.getByRole('region', { name: 'The chosen branch' });
  await expect(branch.locator('option:checked')).toHaveText('English');
  await expect(branch).toContainText('→');
  await expectAccessible(page, 'characters');

  await page.getByLabel('Branch', { exact: true }).selectOption({ label: 'The root' });
  await button(page, 'Values').click();
  await expect(branch).toContainText('− or +');
  await page.getByLabel('Branch', { exact: true }).selectOption('');

  const list = page.getByRole('table', { name: 'Characters' });
  await button(page, 'Steps').click();
  const steps = (await list.locator('td:nth-child(2)').allTextContents()).map(Number);
  expect(steps).toEqual(steps.toSorted((a, b) => b - a));
  await list.locator('td button').first().click();
  await expect(page.getByText(`${steps[0]} steps, consistency`).last()).toBeVisible();
  await figure(page, 'Map of the values');
  await expectAccessible(page, 'character-history');

  await button(page, 'Figure of this history').click();
  await button(page, 'Panels').click();
  await expect(page.getByRole('textbox', { name: 'Characters' })).not.toHaveValue('');
  await expect(page.getByLabel('On', { exact: true }).locator('option:checked')).toHaveText(
    "the run's own tree",
  );
});
