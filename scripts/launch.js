// Starts a program in place of this one. It runs on whichever Node the user has.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { NODE_IN_PACKAGE } from './checkout.js';

const NO_NODE = `stammbaum: npm did not run the script that brings Stammbaum's own Node. To allow it:
  in a project:      npm install-scripts approve node webgpu   (npm 12 only)
                     npm rebuild --ignore-scripts=false node webgpu
  a global install:  install again with --ignore-scripts=false --allow-scripts=node,webgpu`;

/** Stammbaum's own Node, wherever npm put it: inside this package, or beside it in a project. */
export function installedNode() {
  const manifest = createRequire(import.meta.url).resolve('node/package.json');
  const node = join(dirname(manifest), NODE_IN_PACKAGE);
  if (existsSync(node)) return node;
  console.error(NO_NODE);
  process.exit(1);
}

/** Waits for the program, passes on requests to stop, and ends as it does. @param {string} program @param {string[]} args */
export function handOver(program, args) {
  const child = spawn(program, args, { stdio: 'inherit' });
  // On Windows the console gives Ctrl-C to the child as well, and any signal from here would kill it before it has paused.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  child.on('error', (error) => {
    console.error(`stammbaum: ${program} did not start (${error.code}).`);
    process.exit(1);
  });
  child.on('exit', (code) => process.exit(code ?? 1));
}
