import { copyFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BINDING, TFJS } from '../tensorflow-binding.js';

const VISUAL_CPP = ['msvcp140.dll', 'msvcp140_atomic_wait.dll', 'vcruntime140.dll', 'vcruntime140_1.dll'];

interface Build {
  platform: NodeJS.Platform;
  arch: string;
  /** Electron's folder. */
  electron: string;
  /** Windows' own folder, on the machine that builds. */
  windows?: string;
}

/**
 * Puts the libraries that a user's system may lack where the engines look first: beside their binaries.
 * Returns a sentence for each that was not to be had.
 */
export function addRuntimes(resources: string, { platform, arch, electron, windows = '' }: Build): string[] {
  const dawn = join(resources, `node_modules/webgpu/dist/${platform}-${arch}`);
  const needs: Partial<Record<NodeJS.Platform, { from: string; names: string[]; to: string[] }>> = {
    linux: { from: electron, names: ['libvulkan.so.1'], to: [dawn] },
    win32: {
      from: join(windows, 'System32'),
      names: VISUAL_CPP,
      to: [dawn, dirname(join(resources, TFJS, BINDING))],
    },
  };
  const { from = '', names = [], to = [] } = needs[platform] ?? {};
  return names.flatMap((name) => {
    if (!existsSync(join(from, name))) return `Built without ${name}, which is not in ${from}.`;
    for (const folder of to.filter((path) => existsSync(path)))
      copyFileSync(join(from, name), join(folder, name));
    return [];
  });
}
