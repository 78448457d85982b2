import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { chromium } from '../e2e/browser.js';
import { lacks } from '../test/data.ts';
import { node, root } from './checkout.js';

const log = (process.env.STAMMBAUM_SKIP_LOG = join(root, '.cache/skipped.txt'));
mkdirSync(dirname(log), { recursive: true });
writeFileSync(log, '');

/** @param {string[]} args */
const passes = (...args) => spawnSync(node, args, { cwd: root, stdio: 'inherit' }).status === 0;

const passed =
  passes('node_modules/vitest/vitest.mjs', 'run') &&
  (lacks('Chromium or Chrome (on PATH, or CHROMIUM_PATH)', Boolean(chromium)) ||
    passes('node_modules/@playwright/test/cli.js', 'test'));

const lacking = [...new Set(readFileSync(log, 'utf8').split('\n').filter(Boolean))].sort();
if (lacking.length) console.log(`Skipped the tests that need: ${lacking.join('; ')}.`);
process.exitCode = passed ? 0 : 1;
