import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { button, clusters, electronPath, expect, figure, link, screenshot, test } from './app.ts';
import { savedBy } from './checks.ts';

// The spec exists only where there is an Electron to run it in.
if (electronPath) {
  test('the window is sandboxed and stays on its own page', async ({ launch }) => {
    const { page, electron } = await launch();
    await expect(page.getByRole('heading', { name: 'Welcome to Stammbaum' })).toBeVisible();
    const preferences = await electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
    const byPath = await page.evaluate(() =>
      window.stammbaum.call('runs.startMatrix', { file: { path: 'x.tsv' } }),
    );
    expect(byPath.failure.message).toContain('cannot open a file by its path');
    expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

    await electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.find(({ label }) => label === '&File')
        .submenu.items[0].click(),
    );
    await expect(page.getByRole('heading', { name: 'New run from texts' })).toBeVisible();
    await electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.at(-1).submenu.items[0].click());
    await expect(page.getByRole('navigation', { name: 'Pages of the manual' })).toBeVisible();

    const home = page.url();
    expect(await page.evaluate(() => window.open('app://elsewhere/'))).toBeNull();
    await page.evaluate(() => void (location.href = 'app://elsewhere/'));
    await page.waitForTimeout(500);
    expect(
      await electron.evaluate(({ BrowserWindow }) =>
        BrowserWindow.getAllWindows().map((w) => w.webContents.getURL()),
      ),
    ).toEqual([home]);
  });

  test('the example trains, and its tree is exported for print', async ({ launch }, testInfo) => {
    test.slow();
    const running = await launch();
    const { page } = running;
    await button(page, 'Train the example').click();
    await expect(clusters(page)).not.toHaveCount(0, { timeout: 240_000 });
    await button(page, 'Cut into 5').click();
    await expect(clusters(page).filter({ hasText: 'French' })).toContainText('Romanian');
    await figure(page, 'Dendrogram');
    await screenshot(page, 'desktop');

    await button(page, 'Make a figure').click();
    await page.locator('header').getByRole('button', { name: 'Tree', exact: true }).click();
    await button(page, '85 mm').click();
    await expect(page.getByTestId('size')).toContainText('85 ×');
    const exportAs = (format) =>
      savedBy(running, testInfo.outputPath(`tree.${format}`), async () => {
        await button(page, 'Export').click();
        await button(page, format).click();
      });
    const tiff = sharp(await exportAs('TIFF'));
    const { format, width, density } = await tiff.metadata();
    expect(format).toBe('tiff');
    expect((width / density) * 25.4).toBeCloseTo(85, 0);
    expect((await tiff.stats()).channels[0]).toMatchObject({ min: 0, max: 255 });
    expect(readFileSync(await exportAs('PDF'), 'latin1')).toMatch(/^%PDF[^]*\+Arimo/);

    const nowhere = testInfo.outputPath('tree.PDF/tree.svg');
    await running.electron.evaluate(
      ({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })),
      nowhere,
    );
    await button(page, 'Export').click();
    await button(page, 'SVG').click();
    await expect(page.getByRole('alert')).toContainText('tree.svg: Part of this path is a file');
  });
}

// Set by `npm run test:package`.
if (process.env.STAMMBAUM_PACKAGED) {
  test('the datasets are there from the first launch', async ({ launch }) => {
    // No download can succeed from here.
    const { page } = await launch({ STAMMBAUM_MIRROR: 'file:///' });
    await link(page, 'Tables').click();
    await expect(button(page, 'Open this table')).toBeVisible();
    await expect(page.getByText(/download|connection/i)).toHaveCount(0);
    await screenshot(page, 'included-table');
    await button(page, 'Open this table').click();
    await expect(page.getByText(/Type \+.*Frontiers in Psychology/)).toBeVisible();
    await link(page, 'Languages').click();
    await expect(button(page, 'Add Glottolog')).toBeVisible();
    await expect(page.getByText(/download|connection/i)).toHaveCount(0);
    await screenshot(page, 'included-glottolog');
    await button(page, 'Add Glottolog').click();
    await expect(page.getByRole('row', { name: 'Welsh' })).toContainText('wels1247', { timeout: 60_000 });
  });

  test("the installer's command line trains in the window's library", async ({ launch }, testInfo) => {
    const { page, electron } = await launch();
    const stammbaum = join(await electron.evaluate(() => process.resourcesPath), 'stammbaum');
    const engines = process.arch === 'x64' ? ['simd', 'tensorflow'] : ['simd'];
    const library = testInfo.outputPath('library.sqlite');
    for (const engine of engines)
      execSync(`"${stammbaum}" text udhr:fin,hun --epochs 1 --engine ${engine} --library "${library}"`);
    await expect(page.getByRole('row', { name: 'Finished' })).toHaveCount(engines.length);
  });
}
