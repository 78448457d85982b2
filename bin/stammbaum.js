#!/usr/bin/env node
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { node, prepare, root } from '../scripts/checkout.js';

if (existsSync(join(root, 'src'))) prepare();
const cli = join(root, 'out/main/cli.cjs');

if (process.execPath === node) {
  createRequire(import.meta.url)(cli);
} else {
  // better-sqlite3 crashes on Node 20, so the command runs on the project's own Node.
  const child = spawn(node, [cli, ...process.argv.slice(2)], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}
