// Every spec runs on `serve` in Chromium or, where ELECTRON_EXEC_PATH names an Electron, on the desktop app.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { _electron, test as base, expect } from '@playwright/test';

export const root = resolve(import.meta.dirname, '..');
export const electronPath = process.env.ELECTRON_EXEC_PATH;

async function launchDesktop(library, env) {
  const args = [
    root,
    `--library=${library}`,
    `--user-data-dir=${library}.profile`,
    '--disable-background-networking',
  ];
  if (process.getuid?.() === 0) args.push('--no-sandbox');
  const electron = await _electron.launch({ executablePath: electronPath, args, env });
  // "Pause and quit"
  await electron.evaluate(({ dialog }) => void (dialog.showMessageBoxSync = () => 1));
  return { page: await electron.firstWindow(), electron, stop: () => electron.close() };
}

async function launchServer(context, library, env) {
  const args = [join(root, 'out/main/cli.cjs'), 'serve', '--library', library];
  const server = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
  const [url] = await once(createInterface(server.stdout), 'line');
  const page = await context.newPage();
  await page.goto(url);
  return {
    page,
    async stop() {
      await page.close();
      server.kill('SIGTERM');
      await once(server, 'exit');
    },
  };
}

export const test = base.extend({
  // Electron needs no browser beside it.
  // eslint-disable-next-line no-empty-pattern
  ...(electronPath && { context: ({}, use) => use(undefined) }),
  /** `launch()` starts the app on this test's library; calling it again is a restart. */
  launch: async ({ context }, use, testInfo) => {
    const library = testInfo.outputPath('library.sqlite');
    const complaints = [];
    let running;
    await use(async (variables = {}) => {
      await running?.stop();
      const env = { ...process.env, ...variables };
      running = await (electronPath ? launchDesktop(library, env) : launchServer(context, library, env));
      running.page.on('pageerror', (error) => complaints.push(error.message));
      running.page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
      return running;
    });
    const unexpected = [...complaints];
    await running?.stop();
    expect(unexpected).toEqual([]);
  },
});

export { expect };

/** Runs a command on this test's library, and gives what it prints. */
export const cli = (testInfo, ...args) =>
  execFileSync(
    process.execPath,
    [join(root, 'out/main/cli.cjs'), ...args, '--library', testInfo.outputPath('library.sqlite')],
    { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] },
  );

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const clusters = (page) => page.getByRole('list', { name: 'Clusters' }).getByRole('button');

/** Scrolls to a figure, which is only then drawn. */
export async function figure(page, name) {
  const found = page.getByRole('img', { name, exact: true });
  await found.scrollIntoViewIfNeeded();
  await expect(found.locator('svg').first()).toBeVisible();
  return found;
}

/** Where some text of a figure is. Drawing the figure again replaces its elements, and a replaced one has no box. */
export async function boxOf(locator) {
  let box;
  await expect.poll(async () => (box = await locator.boundingBox())).not.toBeNull();
  return box;
}

export async function chooseFiles(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(files);
}

/** Left in test-results/ to be looked at. */
export const screenshot = (page, name) =>
  page.screenshot({ path: join(root, 'test-results/screens', `${name}.png`) });
