import {
  accessSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** Where a path leads through its links, even if nothing is there yet. */
export function truePath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || dirname(path) === path) throw error;
    const folder = truePath(dirname(path));
    const place = join(folder, basename(path));
    const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? truePath(resolve(folder, readlinkSync(place))) : place;
  }
}

/** Undefined for a path that leads nowhere, whatever the cause. */
export function statsOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** The same for a file under any of its names. Undefined for anything but a file. */
export function identityOf(path: string): string | undefined {
  const stats = statsOf(path);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
}

export function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
