import { existsSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { InputError } from '../../shared/errors.ts';
import { damaged, NO_LIBRARY } from '../file-errors.ts';
import { APPLICATION_ID, noteOpened } from './library-files.ts';
import { isReadOnly, openReadOnly } from './read-only.ts';
import type { Reader } from './schema.ts';

export const WAIT_MILLISECONDS = 15_000;

export const MISSING = 'It is not there. Its drive may be unplugged, or it was moved or renamed.';
const NOT_A_LIBRARY = 'It is not a Stammbaum library.';

export const hasCode = (error: unknown, code: string): boolean =>
  error instanceof Sqlite.SqliteError && error.code.startsWith(code);

export const readerOf = (sqlite: Sqlite.Database): Reader => ({
  all: <Row>(sql: string, ...values: unknown[]) => sqlite.prepare(sql).all(...values) as Row[],
});

/** The library's format version, which is 0 for an empty file. */
export function formatOf(sqlite: Sqlite.Database, latest: number): number {
  const { id, version, tables } = sqlite
    .prepare<[], { id: number; version: number; tables: number }>(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get()!;
  if (id !== APPLICATION_ID && (tables > 0 || id !== 0 || version !== 0)) {
    const hasOurTables = sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'run_languages'").get();
    throw hasOurTables ? damaged() : new InputError(NOT_A_LIBRARY);
  }
  if (version > latest)
    throw new InputError('A newer Stammbaum saved this library. Update Stammbaum to open it.');
  return version;
}

/** Opens a library up to format `latest`. Anything else is refused before any write. */
export function connect(file: string, latest: number, mustExist: boolean): Sqlite.Database {
  const open = (readonly: boolean, locking?: string): Sqlite.Database =>
    checked(new Sqlite(file, { readonly, timeout: WAIT_MILLISECONDS }), locking);
  function checked(sqlite: Sqlite.Database, locking = 'NORMAL'): Sqlite.Database {
    try {
      sqlite.pragma(`locking_mode = ${locking}`);
      if (formatOf(sqlite, latest) === 0 && mustExist) throw damaged(NO_LIBRARY);
      return sqlite;
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }
  if (mustExist && !existsSync(file)) throw new InputError(MISSING);
  noteOpened(file);
  if (isReadOnly(file)) return checked(openReadOnly(file));
  try {
    // Closing a connection that may write would fold the log into the file, whoever's it is.
    if (existsSync(file) && existsSync(`${file}-wal`)) open(true).close();
    return open(false);
  } catch (error) {
    // A full disk has no room for the file through which processes share a library. One alone needs none.
    if (hasCode(error, 'SQLITE_IOERR_SHMSIZE')) return open(false, 'EXCLUSIVE');
    throw error;
  }
}

/** Whether any other connection has the file open. */
export function isInUse(file: string): boolean {
  if (!existsSync(file)) return false;
  const sqlite = new Sqlite(file, { timeout: 0 });
  try {
    sqlite.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
    return false;
  } catch (error) {
    return hasCode(error, 'SQLITE_BUSY');
  } finally {
    sqlite.close();
  }
}
