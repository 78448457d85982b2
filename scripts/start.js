import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { node, prepare, root } from './checkout.js';

/** @returns {{ path: string } | { obstacle: string }} */
function findElectron() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return { obstacle: 'There is no display' };
  }
  try {
    return { path: process.env.ELECTRON_EXEC_PATH ?? createRequire(import.meta.url)('electron') };
  } catch {
    return { obstacle: "Electron's binary is missing and could not be downloaded" };
  }
}

/** @param {string} program @param {string[]} args */
function launch(program, args) {
  const child = spawn(program, [...args, ...process.argv.slice(2)], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}

prepare();
const electron = findElectron();
if ('path' in electron) {
  // Chromium refuses to start its sandbox as root.
  launch(electron.path, process.getuid?.() === 0 ? [root, '--no-sandbox'] : [root]);
} else {
  console.error(`${electron.obstacle}, so Stammbaum will open in your browser instead.`);
  launch(node, [join(root, 'out/main/cli.cjs'), 'serve']);
}
