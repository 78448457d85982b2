import { mkdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { blame } from '../file-errors.ts';
import { makeScratch } from '../scratch.ts';
import { connect, formatOf, hasCode } from './connection.ts';
import { APPLICATION_ID } from './library-files.ts';
import { MIGRATIONS } from './migrations.ts';
import { placeSnapshot, writeSnapshot } from './snapshot.ts';

/** It needs a connection of its own, since the one that migrates is in a transaction. */
function backUpFormat(file: string, format: number): void {
  const folder = makeScratch(dirname(file));
  const reader = new Sqlite(file, { readonly: true });
  try {
    writeSnapshot(reader, join(folder, 'copy'));
    placeSnapshot(join(folder, 'copy'), `${file}.format-${format}.backup`);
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

function migrate(sqlite: Sqlite.Database, migrations: typeof MIGRATIONS): void {
  const latest = migrations.length;
  if (formatOf(sqlite, latest) === latest) return;
  const upgrade = sqlite.transaction(() => {
    // Another process may have got here first.
    const found = formatOf(sqlite, latest);
    if (found === latest) return;
    if (found > 0) backUpFormat(sqlite.name, found);
    for (const step of migrations.slice(found).flat()) {
      if (typeof step === 'string') sqlite.exec(step);
      else step(sqlite);
    }
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${latest}`);
  });
  upgrade.immediate();
}

/** The library's SQLite file, with its statements prepared once. */
export class Database {
  readonly file: string;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string, migrations = MIGRATIONS, { mustExist = false } = {}) {
    this.file = file;
    let sqlite: Sqlite.Database | undefined;
    try {
      if (!mustExist) mkdirSync(dirname(file), { recursive: true });
      this.#sqlite = sqlite = connect(file, migrations.length, mustExist);
      useLog(sqlite);
      sqlite.pragma('synchronous = FULL');
      // On macOS a plain fsync leaves the data in the drive's cache.
      sqlite.pragma('checkpoint_fullfsync = ON');
      // Or the log would stay as large as the largest import.
      sqlite.pragma(`journal_size_limit = ${2 ** 25}`);
      migrate(sqlite, migrations);
    } catch (error) {
      sqlite?.close();
      throw blame(file, error);
    }
  }

  #prepared(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
    return statement;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.write(() => this.#prepared(sql).run(...values).changes);
  }

  /** All of `work` or none of it. Inside another write, it is part of that one. */
  write<T>(work: () => T): T {
    if (this.#sqlite.inTransaction) return work();
    try {
      return this.#sqlite.transaction(work).immediate();
    } catch (error) {
      throw error instanceof Sqlite.SqliteError ? blame(this.file, error) : error;
    }
  }

  revision(): string {
    return this.get<{ revision: string }>(
      "SELECT data_version || '.' || total_changes() AS revision FROM pragma_data_version",
    )!.revision;
  }

  close(): void {
    this.#sqlite.close();
  }
}

export const bytesOf = (array: ArrayBufferView): Buffer =>
  Buffer.from(array.buffer, array.byteOffset, array.byteLength);
export const now = (): string => new Date().toISOString();
