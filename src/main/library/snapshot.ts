import { closeSync, fsyncSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { COMPANIONS } from './library-files.ts';

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes the library as it is at one moment into a new file, while others go on working in it. */
export function writeSnapshot(sqlite: Sqlite.Database, file: string): void {
  sqlite.prepare('VACUUM INTO ?').run(file);
  flush(file, 'r+');
}

/** Gives a finished snapshot its name, in a way that outlasts a power cut. */
export function placeSnapshot(snapshot: string, file: string): void {
  // SQLite would apply the log of an earlier file of this name.
  for (const ending of COMPANIONS) rmSync(file + ending, { force: true });
  renameSync(snapshot, file);
  if (process.platform !== 'win32') flush(dirname(file), 'r');
}
