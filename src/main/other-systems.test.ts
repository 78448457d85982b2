// Windows, macOS and other Linuxes, as far as they can be imitated on any one system.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { addRuntimes } from '../../scripts/package/runtimes.ts';
import { findElectron } from '../../scripts/window.ts';
import { workspace } from '../../test/cli.ts';
import { unavailable } from './compute/training/device.ts';
import { lostSandbox, offerInBrowser } from './desktop/in-browser.ts';
import { blame } from './file-errors.ts';
import { Database } from './library/database.ts';
import { whatIsMissing } from './system-needs.ts';
import { writeWhole } from './whole-file.ts';

const { drives, electron } = vi.hoisted(() => ({
  drives: new Set(),
  electron: { app: { commandLine: {} }, clipboard: {}, dialog: {} },
}));
vi.mock('electron', () => electron);
vi.mock('node:fs', async (original) => {
  const real = await original();
  function mkdirSync(path, options) {
    if (drives.has(path)) throw Object.assign(new Error('operation not permitted'), { code: 'EPERM' });
    return real.mkdirSync(path, options);
  }
  return { ...real, mkdirSync };
});

test("a file and a library are saved in a drive's root, which Windows refuses to make", async () => {
  const { path } = workspace();
  const drive = fs.realpathSync(path('.'));
  drives.add(drive);
  vi.stubEnv('XDG_DATA_HOME', path('home'));
  await writeWhole(join(drive, 'tree.nwk'), '(a,b);');
  new Database(join(drive, 'library.sqlite')).close();
  expect(fs.readdirSync(drive)).toEqual(expect.arrayContaining(['tree.nwk', 'library.sqlite']));
  await expect(writeWhole(join(drive, 'tree.nwk/inside'), '')).rejects.toThrow(/a file, not a folder/);
});

describe('a library that does not load', () => {
  const refusal = (message) => Object.assign(new Error(message), { code: 'ERR_DLOPEN_FAILED' });
  const lacking = (version) =>
    `/lib64/lib.so.6: version \`${version}' not found (required by /job/dawn.node)`;
  const NO_SYMBOL = 'dlopen(/app/dawn.node, 0x0001): Symbol not found: _x\n  Referenced from: /app/dawn.node';

  test.each([
    ['linux', '2.28', lacking('GLIBC_2.29'), /has glibc 2.28, and 2.34/],
    ['linux', '2.28', lacking('GLIBCXX_3.4.26'), /has glibc 2.28, and 2.34/],
    ['linux', '2.34', lacking('GLIBCXX_3.4.30'), /C\+\+ runtime .* GCC 12/],
    ['linux', '2.36', 'libgcc_s.so.1: cannot open shared object file: No such file', /lacks libgcc_s.so.1\./],
    [
      'darwin',
      undefined,
      `${NO_SYMBOL} (built for macOS 26.0 which is newer than running OS)`,
      /macOS 26 or/,
    ],
    ['darwin', undefined, `${NO_SYMBOL} (which was built for Mac OS X 13.5)`, /macOS 13.5 or/],
    ['darwin', undefined, NO_SYMBOL, /newer macOS/],
    ['win32', undefined, 'Das angegebene Modul wurde nicht gefunden.\r\nC:\\dawn.node', /Visual C\+\+/],
  ])('on %s %s is explained: %#', (platform, glibc, message, cause) =>
    expect(whatIsMissing(refusal(message), { platform, glibc })).toMatch(cause),
  );

  test.runIf(process.platform === 'linux')("is blamed on neither the driver nor the user's file", () => {
    const error = refusal(lacking('GLIBC_2.34'));
    expect(unavailable('No engine', 'Get a driver.', error).message).toMatch(/too old.*Rocky 9\.$/);
    expect(blame('library.sqlite', error).message).toMatch(/^A part of Stammbaum did not load. This Linux/);
    expect(unavailable('No engine', 'Try this.', refusal('file too short')).message).toMatch(/Try this\.$/);
  });
});

test('installers put the Vulkan loader and the Visual C++ runtime beside the engines', () => {
  const { path, write } = workspace();
  const dawn = (platform) => path(`app/node_modules/webgpu/dist/${platform}-x64`);
  for (const folder of [dawn('linux'), dawn('win32'), path('System32')])
    fs.mkdirSync(folder, { recursive: true });
  const dlls = ['msvcp140.dll', 'vcruntime140.dll', 'vcruntime140_1.dll'];
  for (const name of ['libvulkan.so.1', ...dlls.map((dll) => `System32/${dll}`)]) write(name, '');
  const gaps = ['linux', 'darwin', 'win32'].map((platform) =>
    addRuntimes(path('app'), { platform, arch: 'x64', electron: path('.'), windows: path('.') }),
  );
  expect(gaps).toEqual([[], [], [expect.stringContaining('without msvcp140_atomic_wait.dll')]]);
  expect(['linux', 'win32'].map((platform) => fs.readdirSync(dawn(platform)))).toEqual([
    ['libvulkan.so.1'],
    dlls,
  ]);
});

describe('without a sandbox there is no window', () => {
  const DEBIAN = {
    platform: 'linux',
    hasDisplay: true,
    isRoot: false,
    forbidsNamespaces: () => false,
    runsAsRoot: () => false,
  };
  const UBUNTU = { ...DEBIAN, forbidsNamespaces: () => true };
  const path = "/home/o'neil/electron";

  test.each([
    [DEBIAN, { path }],
    [{ ...UBUNTU, runsAsRoot: (helper) => helper === join(path, '../chrome-sandbox') }, { path }],
    [{ ...UBUNTU, platform: 'darwin', hasDisplay: false }, { path }],
    [UBUNTU, { obstacle: expect.stringContaining('sandbox'), advice: expect.stringContaining("o'\\''neil") }],
    [
      { ...DEBIAN, isRoot: true },
      { obstacle: expect.stringContaining('root'), advice: expect.any(String) },
    ],
    [{ ...DEBIAN, hasDisplay: false }, { obstacle: 'There is no display' }],
  ])('from a checkout: %#', (machine, outcome) => expect(findElectron(machine, () => path)).toEqual(outcome));

  test('from an AppImage, which serves the app until the user quits', async () => {
    electron.app.commandLine.hasSwitch = (name) => name === 'no-sandbox';
    vi.stubEnv('APPIMAGE', '/home/me/Stammbaum.AppImage');
    expect(lostSandbox()).toBe(true);
    let address, status;
    electron.clipboard.writeText = (text) => (address = text);
    electron.dialog.showMessageBox = async () => {
      status = address && (await fetch(address)).status;
      return { response: address ? 1 : 0 };
    };
    await offerInBrowser({});
    expect(status).toBe(200);
    await expect(fetch(address)).rejects.toThrow();
  });
});
