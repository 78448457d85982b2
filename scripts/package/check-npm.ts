// npm run test:install [-- WORDS]    installs the last commit as users do, with several Nodes and npms and no compiler.
// With words, such as "npm 10", it makes only the trials whose titles have them.
import { deepStrictEqual, match, ok } from 'node:assert';
import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { root } from '../checkout.js';

/** A user's shell, in a folder. */
interface Shell {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const windows = process.platform === 'win32';
const folder = mkdtempSync(join(tmpdir(), 'stammbaum-install-'));
// `npm run` has added its settings, and put this checkout's Node on the path.
const plain: NodeJS.ProcessEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|PATH$)/i.test(name))),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((path) => !path.includes('node_modules'))
    .join(delimiter),
  npm_config_loglevel: 'error',
  STAMMBAUM_LIBRARY: join(folder, 'library.sqlite'),
  // Any attempt to compile fails.
  NODE_GYP_FORCE_PYTHON: join(folder, 'no-python'),
  // TensorFlow is optional, and this spares its large download.
  TFJS_NODE_BASE_URI: 'file:///',
};

const run = (command: string, shell: Shell): string =>
  execSync(command, { ...shell, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

function newProject(env: NodeJS.ProcessEnv, manifest = {}): Shell {
  const cwd = mkdtempSync(join(folder, 'project '));
  writeFileSync(join(cwd, 'package.json'), JSON.stringify({ private: true, ...manifest }));
  return { cwd, env };
}

function withTools(node: string, npm: string): NodeJS.ProcessEnv {
  const cwd = join(folder, `node-${node}-npm-${npm}`);
  if (!existsSync(cwd)) {
    mkdirSync(cwd);
    const manifest = { dependencies: { node, npm }, allowScripts: { node: true } };
    writeFileSync(join(cwd, 'package.json'), JSON.stringify(manifest));
    run('npm install', { cwd, env: plain });
  }
  const env = { ...plain, PATH: [join(cwd, 'node_modules/.bin'), plain.PATH].join(delimiter) };
  match(run('node --version && npm --version', { cwd, env }), new RegExp(`^v${node}\\s+${npm}\\.`));
  return env;
}

function buildsTree(stammbaum: string, shell: Shell): void {
  const result = JSON.parse(run(`${stammbaum} text udhr:ces,slk,spa,glg --out result --json`, shell));
  const clusters: string[][] = result.clusters;
  deepStrictEqual(clusters.map((labels) => labels.sort().join()).sort(), ['ces,slk', 'glg,spa']);
  for (const file of ['tree.pdf', 'tree.tif'])
    run(`${stammbaum} figure ${result.run} dendrogram --to ${file}`, shell);
  for (const file of ['result/dendrogram.svg', 'tree.pdf', 'tree.tif']) ok(existsSync(join(shell.cwd, file)));
}

const here = { cwd: root, env: plain };
let packed: string | undefined;
const tarball = (): string =>
  (packed ??= join(folder, run(`npm pack --silent --pack-destination "${folder}"`, here)));
const git = (): string => `git+${pathToFileURL(root)}#${run('git rev-parse HEAD', here)}`;

type Trial = (env: NodeJS.ProcessEnv) => void | Promise<void>;

const intoProject =
  (source: () => string): Trial =>
  (env) => {
    const shell = newProject(env);
    run(`npm install "${source()}"`, shell);
    buildsTree('npx --no stammbaum', shell);
  };

const globally =
  (source: () => string): Trial =>
  (env) => {
    const shell = newProject(env);
    run(`npm install --global --install-links --prefix . "${source()}"`, shell);
    buildsTree(`"${join(shell.cwd, windows ? '' : 'bin', 'stammbaum')}"`, shell);
  };

/** npm 12 runs no install script unasked. The launcher's advice must then work. */
const withoutScripts: Trial = (env) => {
  const shell = newProject(env);
  run(`npm install "${tarball()}"`, shell);
  const { stderr } = spawnSync('npx --no stammbaum runs', { ...shell, shell: true, encoding: 'utf8' });
  const advice = stderr.match(/npm (install-scripts|rebuild) [^(\n]*/g);
  ok(advice, stderr);
  for (const command of advice) run(command, shell);
  buildsTree('npx --no stammbaum', shell);
};

/** With no display, `npm start` serves the app. Only on Linux can the display be taken away. */
async function serves({ cwd, env }: Shell): Promise<void> {
  const child = spawn('npm', ['start', '--silent'], {
    cwd,
    env: { ...env, DISPLAY: '', WAYLAND_DISPLAY: '' },
    stdio: ['ignore', 'pipe', 'inherit'],
    detached: true,
  });
  const closed = once(child, 'close');
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), closed]);
  ok(typeof address === 'string', 'npm start ended.');
  try {
    match(await (await fetch(address)).text(), /<title>Stammbaum/);
  } finally {
    // As Ctrl-C does.
    process.kill(-child.pid!, 'SIGINT');
    await closed;
  }
}

const inClone: Trial = async (env) => {
  const shell = { cwd: mkdtempSync(join(folder, 'clone ')), env };
  run(`git clone --quiet "${root}" .`, shell);
  if (process.platform === 'linux') await serves(shell);
  else run('npm run build', shell);
  // As after an update, it installs again, while running on the Node that it replaces.
  rmSync(join(shell.cwd, 'node_modules/.package-lock.json'));
  buildsTree('npm run --silent cli --', shell);
};

const TRIALS: [node: string, npm: string, title: string, Trial][] = [
  ['20.0.0', '9', 'in a clone', inClone],
  ['20.9.0', '10', 'in a clone', inClone],
  ['20.9.0', '10', 'the tarball into a project', intoProject(tarball)],
  ['20.9.0', '10', 'from git into a project', intoProject(git)],
  ['20.17.0', '11', 'the tarball into a project', intoProject(tarball)],
  ['20.17.0', '11', 'from git into a project', intoProject(git)],
  ['20.17.0', '11', 'the tarball globally', globally(tarball)],
  ['20.17.0', '11', 'from git globally', globally(git)],
  [process.versions.node, '12', 'the tarball into a project', withoutScripts],
];

try {
  for (const [node, npm, what, trial] of TRIALS) {
    const title = `Node ${node}, npm ${npm}, ${what}`;
    if (!title.includes(process.argv.slice(2).join(' '))) continue;
    try {
      await trial(withTools(node, npm));
      console.log(`${title}: it built the tree.`);
    } catch (error) {
      console.error(`${title}: FAILED.`, error);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
