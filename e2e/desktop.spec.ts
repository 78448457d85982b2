import { electronPath, expect, test } from './app.ts';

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

    await electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        .items.find(({ label }) => label === '&File')
        .submenu.items[0].click(),
    );
    await expect(page.getByRole('heading', { name: 'New run from texts' })).toBeVisible();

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
}
