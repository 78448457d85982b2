// Opens a library in the latest format, making or migrating it if need be.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { makeScratch } from '../scratch.ts';
import { keepSums, sumAfresh } from './checksums.ts';
import { connect, formatOf, hasCode } from './connection.ts';
import { formatBackupName } from './copies.ts';
import { APPLICATION_ID } from './library-files.ts';
import type { MIGRATIONS } from './migrations.ts';
import { isReadOnly, openTemporary } from './read-only.ts';
import { placeSnapshot, writeSnapshot } from './snapshot.ts';

type Migrations = typeof MIGRATIONS;

/** The file gives back its free pages at every commit. It takes hold in an empty file, or when one is rewritten. */
const SHRINK = 'PRAGMA auto_vacuum = FULL';

export const rewrite = (sqlite: Sqlite.Database): void => void sqlite.exec(`${SHRINK}; VACUUM`);

/** It needs a connection of its own, since the one that migrates is in a transaction. Returns the backup's name. */
function backUpFormat(file: string, format: number): string {
  const folder = makeScratch(dirname(file));
  const reader = new Sqlite(file, { readonly: true });
  try {
    writeSnapshot(reader, join(folder, 'copy'));
    const backup = formatBackupName(file, format);
    placeSnapshot(join(folder, 'copy'), backup);
    return backup;
  } finally {
    reader.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

function useLog(sqlite: Sqlite.Database): void {
  try {
    sqlite.pragma('journal_mode = WAL');
  } catch (error) {
    if (!hasCode(error, 'SQLITE_BUSY')) throw error;
    // The pragma never waits for another process that is beginning the same library. A transaction does.
    sqlite.exec('BEGIN IMMEDIATE; ROLLBACK; PRAGMA journal_mode = WAL');
  }
}

/** `before` is called with the old format, unless the file is new or another process got here first. */
function migrate(sqlite: Sqlite.Database, migrations: Migrations, before?: (format: number) => void): void {
  const latest = migrations.length;
  if (formatOf(sqlite, latest) === latest) return;
  const upgrade = sqlite.transaction(() => {
    const found = formatOf(sqlite, latest);
    if (found === latest) return;
    if (found > 0) before?.(found);
    for (const step of migrations.slice(found).flat()) {
      if (typeof step === 'string') sqlite.exec(step);
      else step(sqlite);
    }
    sumAfresh(sqlite);
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${latest}`);
  });
  upgrade.immediate();
}

function prepareToWrite(sqlite: Sqlite.Database, migrations: Migrations): void {
  if (sqlite.pragma('page_count', { simple: true }) === 0) sqlite.exec(SHRINK);
  useLog(sqlite);
  sqlite.pragma('synchronous = FULL');
  // On macOS a plain fsync leaves the data in the drive's cache.
  sqlite.pragma('checkpoint_fullfsync = ON');
  // Or the log would stay as large as the largest import.
  sqlite.pragma(`journal_size_limit = ${2 ** 25}`);
  let backup: string | undefined;
  try {
    migrate(sqlite, migrations, (format) => (backup = backUpFormat(sqlite.name, format)));
  } catch (error) {
    // The library is as it was, and each new attempt would leave one more copy of it.
    if (backup) rmSync(backup);
    throw error;
  }
  try {
    if (backup) rewrite(sqlite);
  } catch {
    // With no room for that now, the library works as well. Erasing rewrites it too.
  }
  keepSums(sqlite);
}

export function openLatest(file: string, migrations: Migrations, mustExist: boolean): Sqlite.Database {
  let sqlite = connect(file, migrations.length, mustExist);
  try {
    if (!isReadOnly(file)) {
      prepareToWrite(sqlite, migrations);
      return sqlite;
    }
    if (formatOf(sqlite, migrations.length) < migrations.length) {
      const original = sqlite;
      sqlite = openTemporary((copy) => writeSnapshot(original, copy));
      original.close();
      migrate(sqlite, migrations);
    }
    // A change to a temporary copy would be lost without a word.
    sqlite.pragma('query_only = ON');
    return sqlite;
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
