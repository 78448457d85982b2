import { button, expect, figure, test } from './app.ts';
import { expectAccessible } from './checks.ts';

test('every language, then two chosen groups, are set against chance and made a figure', async ({
  launch,
}) => {
  const { page } = await launch();
  await button(page, 'Build the syntax tree').click();
  await button(page, 'Relatedness').click();
  const findings = page.getByTestId('findings');
  await expect(page.getByText('No language of this run has a family.')).toBeVisible();
  await button(page, 'Languages').click();
  await expect(findings).toContainText('Allowing for the 153 pairs tested');
  await expect(await figure(page, 'Null distribution')).toContainText('Distance (rarity)', {
    ignoreCase: true,
  });
  await expect(await figure(page, 'Grid of p-values')).toContainText('Hungarian');
  const pair = button(page, 'Irish – Welsh');
  await pair.click();
  await expect(pair).toHaveAttribute('aria-pressed', 'true');
  await expectAccessible(page, 'relatedness');

  await button(page, 'Two groups').click();
  await expect(findings).toBeHidden();
  const [first, second] = ['First group', 'Second group'].map((name) => page.getByRole('group', { name }));
  await button(first, 'Use the selection').click();
  await second.getByLabel('Welsh').check();
  await expect(first.getByLabel('Welsh')).not.toBeChecked();
  await expect(findings).toContainText('Irish and Welsh are');
  await page.getByLabel('Distance', { exact: true }).selectOption('jaccard');
  await expect(await figure(page, 'Null distribution')).toContainText('Distance (Jaccard)');
  await expectAccessible(page, 'relatedness-groups');

  await button(page, 'Make a figure').click();
  await page.getByText('Test of relatedness').click();
  await button(page, 'Panels').click();
  await expect(page.getByLabel('Tests')).toHaveValue('chosen');
});
