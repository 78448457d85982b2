import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { blame, inFileSync } from '../file-errors.ts';
import { makeFolder } from '../folders.ts';
import { WAIT_MILLISECONDS } from './connection.ts';
import { MIGRATIONS } from './migrations.ts';
import { openLatest, rewrite } from './opening.ts';

/** The library's SQLite file, with its statements prepared once. */
export class Database {
  readonly file: string;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string, migrations = MIGRATIONS, { mustExist = false } = {}) {
    this.file = file;
    this.#sqlite = inFileSync(file, () => {
      if (!mustExist) makeFolder(dirname(file));
      return openLatest(file, migrations, mustExist);
    });
  }

  #blaming<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof Sqlite.SqliteError ? blame(this.file, error) : error;
    }
  }

  #prepared(sql: string): Sqlite.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#sqlite.prepare(sql)));
    return statement;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#blaming(() => this.#prepared(sql).all(...values) as Row[]);
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#blaming(() => this.#prepared(sql).get(...values) as Row | undefined);
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: unknown[]): number {
    return this.write(() => this.#prepared(sql).run(...values).changes);
  }

  /** All of `work` or none of it. Inside another write, it is part of that one. */
  write<T>(work: () => T): T {
    if (this.#sqlite.inTransaction) return work();
    return this.#blaming(() => this.#sqlite.transaction(work).immediate());
  }

  /** Writes the file anew, with nothing in it but its rows. */
  rewrite(): void {
    this.#blaming(() => rewrite(this.#sqlite));
  }

  /** Folds the write-ahead log into the file. Returns false if another process is reading it for longer than `wait`. */
  emptyLog(wait = WAIT_MILLISECONDS): boolean {
    this.#sqlite.pragma(`busy_timeout = ${wait}`);
    try {
      return !this.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')!.busy;
    } finally {
      this.#sqlite.pragma(`busy_timeout = ${WAIT_MILLISECONDS}`);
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
