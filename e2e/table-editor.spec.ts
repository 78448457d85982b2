import { button, chooseFiles, expect, figure, link, test } from './app.ts';
import { expectAccessible } from './checks.ts';

const SURVEY = `Label,Parameter,Implication,Alpha,Beta,Gamma,Delta
ART,article,,+,+,-,-
SUF,suffixed article,+ART,+,-,-,0
GEN,gender,,+,+,+,-
NEU,neuter,+GEN,-,-,+,0
VSO,verb first,,-,-,-,+`;

const rowOf = (page, name) =>
  page.getByRole('grid').getByRole('row').filter({ hasText: name }).getByRole('gridcell');
const expectRow = (page, name, symbols) =>
  expect(rowOf(page, name)).toHaveText([...symbols.replaceAll('-', '−')]);
const remark = (page) => page.locator('footer').getByRole('status');
const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

async function importTable(page, name, text) {
  await link(page, 'Tables').click();
  await link(page, 'Import a table').click();
  await chooseFiles(page, 'Choose a file', { name, mimeType: 'text/csv', buffer: Buffer.from(text) });
  await button(page, 'Import').click();
  await expect(page.getByLabel('Table name')).toHaveValue(name);
}

test('one history serves every focus, and leaving loses nothing', async ({ launch }) => {
  let { page, electron } = await launch();
  await importTable(page, 'survey.csv', SURVEY);
  const undo = () =>
    electron
      ? electron.evaluate(({ Menu }) =>
          Menu.getApplicationMenu()
            .items.find(({ label }) => label === '&Edit')
            .submenu.items[0].click(),
        )
      : page.keyboard.press('Control+z');

  await page.getByLabel('Comment').pressSequentially('rare');
  await button(page, '5 parameters').click();
  await button(page, 'Leave the selected out of runs').click();
  await undo();
  await expect(button(page, '5 parameters')).toBeVisible();
  await expect(page.getByLabel('Comment')).toHaveValue('rare');

  await page.getByLabel('Table name').fill('Survey');
  await button(page, 'Fill in undefined cells').click();
  await expect(remark(page)).toContainText('1 typed value replaced');
  await page.getByLabel('Source').pressSequentially('half typed');
  await undo();
  await expect(page.getByLabel('Source')).toHaveValue('');
  await expectRow(page, 'Gamma', '-0++-');
  await undo();
  await expectRow(page, 'Gamma', '--++-');
  await undo();
  await expect(page.getByLabel('Table name')).toHaveValue('survey.csv');
  await page.keyboard.press('Control+Shift+z');
  await expect(page.getByLabel('Table name')).toHaveValue('Survey');

  // Text that a field refuses is given up, and nothing else with it.
  await page.getByLabel('Parameter label').fill('GEN');
  await undo();
  await expect(page.getByLabel('Parameter label')).toHaveValue('ART');
  await expect(page.getByLabel('Table name')).toHaveValue('Survey');

  // The first save never gets through, so everything is pending at the reload.
  let held = false;
  await page.route(
    '**/api',
    (route) => (!held && (held = route.request().postData().includes('tables.save'))) || route.continue(),
  );
  await rowOf(page, 'Alpha').first().click();
  await page.keyboard.type('-0');
  await page.getByLabel('Source').pressSequentially('p. 7');
  await page.reload();
  await expectRow(page, 'Alpha', '-0+--');
  await page.unrouteAll();
  await rowOf(page, 'Alpha').nth(2).click();
  await expect(page.getByLabel('Source')).toHaveValue('p. 7');

  await page.getByLabel('Comment').pressSequentially('last words');
  if (!electron) {
    const [address, other] = [page.url(), await page.context().newPage()];
    await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
    await other.goto(address);
    await other.close();
  }
  ({ page, electron } = await launch());
  await link(page, 'Tables').click();
  await link(page, 'Survey').click();
  await rowOf(page, 'Alpha').nth(2).click();
  await expect(page.getByLabel('Comment')).toHaveValue('last words');
});

test('typing and pasting put no value in the wrong place, and a version comes back', async ({ launch }) => {
  const { page } = await launch();
  await importTable(page, 'survey.csv', SURVEY);
  await button(page, 'Build a tree').click();
  await button(page, 'Start').click();
  await figure(page, 'Dendrogram');
  await page.goBack();

  await rowOf(page, 'Delta').first().click();
  await page.keyboard.type('1+1 - -+');
  await expectRow(page, 'Delta', '+++--');
  await expect(remark(page)).toContainText('more values than there are parameters');
  await rowOf(page, 'Alpha').first().click();
  await page.keyboard.type('-x-');
  await expectRow(page, 'Alpha', '-++--');
  await expect(remark(page)).toContainText('"x" is not a value');

  await rowOf(page, 'Gamma').first().click();
  await paste(page, '- - + 0 -');
  await expectRow(page, 'Gamma', '--+0-');
  await page.keyboard.press('Control+z');

  await rowOf(page, 'Gamma').nth(1).click();
  await paste(page, '+\n+\n-\n0\n+\n');
  await expect(page.getByRole('dialog')).toContainText('5 typed values replaced. The changes are in Gamma.');
  await expectAccessible(page, 'paste');
  await button(page, 'Paste').click();
  await expectRow(page, 'Gamma', '++-0+');

  await rowOf(page, 'Gamma').first().click();
  await button(page, '5 parameters').click();
  await button(page, 'Remove the selected').click();
  await expect(remark(page)).toContainText('1 implication could not be kept: SUF (+ART)');

  await link(page, 'Runs').click();
  await page.getByRole('link', { name: 'survey.csv' }).click();
  await link(page, 'Its table').click();
  await expect(page.getByText("8 cells differ from today's")).toBeVisible();
  await expect(rowOf(page, 'Delta').last()).toHaveAttribute('title', 'Today it is -');
  await expectAccessible(page, 'version');
  await button(page, 'Bring this version back').click();
  await expect(remark(page)).toContainText('The version is back');
  await expectRow(page, 'Delta', '-0-0+');
  await page.keyboard.press('Control+z');
  await expectRow(page, 'Delta', '++--');

  // The figure editor has the same history.
  await page.goBack();
  await button(page, 'Make a figure').click();
  await page.locator('header').getByRole('button', { name: 'Tree', exact: true }).click();
  await page.getByLabel('Name of the figure').fill('Figure 2');
  const width = await page.getByLabel('Width (mm)').inputValue();
  await button(page, '85 mm').click();
  await page.keyboard.press('Control+z');
  await expect(page.getByLabel('Width (mm)')).toHaveValue(width);
  await page.getByLabel('Width (mm)').fill('101');
  await page.reload();
  await expect(page.getByLabel('Width (mm)')).toHaveValue('101');
  await expect(page.getByLabel('Name of the figure')).toHaveValue('Figure 2');
});

test('a language that has just been added is typed from its first parameter', async ({ launch }) => {
  const { page } = await launch();
  await importTable(page, 'survey.csv', SURVEY);
  await rowOf(page, 'Beta').nth(2).click();
  await button(page, '4 languages').click();
  await button(page, 'Add one after this').click();
  await page.keyboard.type('++-0+');
  await expectRow(page, 'Language 5', '++-0+');
  await expectRow(page, 'Beta', '+-+--');
});

test('a merge shows its matching, and its conflicts are settled in Audit', async ({ launch }) => {
  const { page } = await launch();
  await importTable(page, 'notes.csv', 'Language,ART,GEN,CLF\nalpha,-,+,+\nVita,-,-,0\nZeta,+,+,-');
  await importTable(page, 'survey.csv', SURVEY);
  await link(page, 'Tables').click();
  await button(page, 'Merge').click();
  await expect(page.getByLabel('Match for alpha')).toHaveValue('0');
  await page.getByLabel('Match for Vita').focus();
  await page.getByLabel('Match for Vita').selectOption('Beta');
  await expect(button(page, 'Languages: 2 matched, 1 new')).toBeVisible();
  await expectAccessible(page, 'merge');
  await button(page, 'Merge them').click();
  await expect(page.getByText('Conflicts from merging: 3')).toBeVisible();
  await expectRow(page, 'Beta', '?-?--0');
  await button(page, 'Dismiss').click();
  await expectAccessible(page, 'conflicts');
  await page.getByRole('group', { name: 'Beta, GEN' }).getByLabel('Take - in notes.csv').click();
  await button(page, 'Take all from').click();
  await button(page, 'survey.csv').click();
  await expectRow(page, 'Beta', '+----0');
  await expect(page.getByText('Conflicts from merging')).toBeHidden();
});
