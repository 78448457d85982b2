#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { prepare, root } from '../scripts/checkout.js';
import { handOver, installedNode } from '../scripts/launch.js';

if (existsSync(join(root, 'src'))) prepare();
else if (/^v20\.[0-8]\./.test(process.version))
  console.error(
    'Below Node 20.9, npm leaves out what writes PNG and TIFF. Update Node, and install Stammbaum again.',
  );
const cli = join(root, 'out/main/cli.cjs');
const node = installedNode();

// better-sqlite3 crashes on Node 20, so the command runs on the project's own Node.
if (process.execPath === node) createRequire(import.meta.url)(cli);
else handOver(node, [cli, ...process.argv.slice(2)]);
