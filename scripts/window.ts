// Whether Electron can open a window here. It is never started without its sandbox.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SET_USER_ID = 0o4000;

export interface Machine {
  platform: NodeJS.Platform;
  hasDisplay: boolean;
  isRoot: boolean;
  /** Chromium builds its sandbox from a user namespace, which Ubuntu has forbidden since 23.10… */
  forbidsNamespaces(): boolean;
  /** …or else with a helper that runs as root. */
  runsAsRoot(helper: string): boolean;
}

export const thisMachine = (): Machine => ({
  platform: process.platform,
  hasDisplay: Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY),
  isRoot: process.getuid?.() === 0,
  forbidsNamespaces: () => Boolean(spawnSync('unshare', ['-Ur', 'true']).status),
  runsAsRoot(helper) {
    const stats = statSync(helper, { throwIfNoEntry: false });
    return stats?.uid === 0 && (stats.mode & SET_USER_ID) > 0;
  },
});

/** `locate` gives Electron's path, downloading it if need be. */
export function findElectron(
  machine: Machine,
  locate: () => string,
): { path: string } | { obstacle: string; advice?: string } {
  const linux = machine.platform === 'linux';
  if (linux && !machine.hasDisplay) return { obstacle: 'There is no display' };
  if (linux && machine.isRoot)
    return {
      obstacle: "Electron's sandbox does not work for root",
      advice: 'For a window of its own, start it as an ordinary user.',
    };
  let path: string;
  try {
    path = locate();
  } catch {
    return { obstacle: "Electron's binary is missing and could not be downloaded" };
  }
  const helper = join(dirname(path), 'chrome-sandbox');
  if (!linux || !machine.forbidsNamespaces() || machine.runsAsRoot(helper)) return { path };
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return {
    obstacle: "This system does not let a checkout's Electron build its sandbox (Ubuntu 24.04 is one such)",
    advice:
      'For a window of its own, install the .deb, or allow the sandbox:\n' +
      `  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
  };
}
