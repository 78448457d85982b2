// npm start
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { node, root } from './checkout.js';
import { handOver } from './launch.js';
import { findElectron, thisMachine } from './window.ts';

const given = process.argv.slice(2);
const electron = findElectron(
  thisMachine(),
  () => process.env.ELECTRON_EXEC_PATH ?? createRequire(import.meta.url)('electron'),
);
if ('path' in electron) {
  handOver(electron.path, [root, ...given]);
} else {
  console.error(`${electron.obstacle}, so Stammbaum will open in your browser instead.`);
  if (electron.advice) console.error(electron.advice);
  handOver(node, [join(root, 'out/main/cli.cjs'), 'serve', ...given]);
}
