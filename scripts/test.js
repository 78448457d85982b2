import { spawnSync } from 'node:child_process';
import { node, root } from './checkout.js';

/** @param {string[]} args */
function run(...args) {
  const { status } = spawnSync(node, args, { cwd: root, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

run('node_modules/vitest/vitest.mjs', 'run');
const { chromium } = await import('../e2e/browser.js');
if (chromium) {
  run('node_modules/@playwright/test/cli.js', 'test');
} else {
  console.error('Skipped the browser tests: no Chromium or Chrome is on PATH, and CHROMIUM_PATH is not set.');
  if (process.env.STAMMBAUM_NO_SKIPS) process.exit(1);
}
