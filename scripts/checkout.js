// Brings a checkout up to date. It runs before anything is installed, on whichever Node the user has.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const windows = process.platform === 'win32';

export const NODE_IN_PACKAGE = windows ? 'bin/node.exe' : 'bin/node';
/** The checkout's own Node 24, from the `node` package. */
export const node = join(root, 'node_modules/node', NODE_IN_PACKAGE);

/** A path as the user meant it, since `npm run` changes folder. @param {string} path */
export const givenPath = (path) => resolve(process.env.INIT_CWD ?? '.', path);

/**
 * Its output goes to standard error, so that standard output stays the command line's.
 * @param {string} message @param {string} program @param {string[]} args @param {NodeJS.ProcessEnv} env
 */
function run(message, program, args, env = process.env) {
  console.error(message);
  const shell = windows && program === 'npm';
  const { status } = spawnSync(program, args, { cwd: root, stdio: ['ignore', 2, 2], shell, env });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} path @returns {string | undefined} */
const read = (path) => (existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : undefined);

/** Such a package is optional only because other systems have their own. */
const isOurBinary = ({ os, cpu, libc }) =>
  os?.includes(process.platform) && cpu?.includes(process.arch) && !libc?.includes('musl');

/** npm keeps a list of what it installed. @param {Record<string, object>} wanted */
function isInstalled(wanted) {
  const installed = JSON.parse(read('node_modules/.package-lock.json') ?? '{}').packages;
  const isThere = ([path, entry]) =>
    !path || (entry.optional && !isOurBinary(entry)) || installed?.[path]?.version === entry.version;
  return existsSync(node) && Object.entries(wanted).every(isThere);
}

/** Node 20.0 can't list a folder recursively. @param {string} folder @returns {string[]} */
const filesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name),
  );

/** `npm run` runs this very script on the checkout's node.exe, which Windows then lets us move but not delete. */
function moveNodeAside() {
  const aside = join(root, '.cache/replaced-node');
  try {
    rmSync(aside, { recursive: true, force: true });
  } catch {
    // One that still runs is left for next time.
  }
  if (!existsSync(node)) return;
  mkdirSync(aside, { recursive: true });
  // The package holds the one file under two names.
  for (const file of filesIn('node_modules/node').filter((name) => name.endsWith('node.exe')))
    renameSync(join(root, file), join(mkdtempSync(join(aside, 'node-')), 'node.exe'));
}

/** @param {string} nodeVersion */
function install(nodeVersion) {
  if (windows) moveNodeAside();
  // The settings of a global install from git reach this far.
  const settings = ['--global=false', '--loglevel=error'];
  // npm silently leaves out the binaries that its own Node is too old for. They will run on ours, so it is told that version.
  const told = `Object.defineProperty(process, "version", { value: "v${nodeVersion}" })`;
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --import=data:text/javascript,${encodeURIComponent(told)}`;
  // Before npm 11 there is no `allowScripts`, so the two scripts that are needed are run by name.
  run('Installing…', 'npm', ['ci', '--ignore-scripts', '--include=dev', '--include=optional', ...settings], {
    ...process.env,
    NODE_OPTIONS,
  });
  run("Fetching Stammbaum's own Node…", 'npm', [
    'rebuild',
    '--ignore-scripts=false',
    ...settings,
    'node',
    'webgpu',
  ]);
}

export function prepare() {
  const { packages } = JSON.parse(read('package-lock.json'));
  if (!isInstalled(packages)) install(packages['node_modules/node'].version);
  // The manual is built into the window.
  const sources = ['src', 'docs']
    .flatMap(filesIn)
    .filter((name) => /\.\w+$/.test(name) && !/\.test\.ts$|__snapshots__/.test(name))
    .concat('electron.vite.config.ts', 'package.json', 'package-lock.json')
    .map((name) => `${name} ${statSync(join(root, name)).mtimeMs}`);
  const state = createHash('sha256').update(sources.join('\n')).digest('hex');
  if (read('out/.built') === state) return;
  run('Building…', node, ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--logLevel', 'warn']);
  writeFileSync(join(root, 'out/.built'), state);
}
