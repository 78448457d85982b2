import { mkdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { InputError } from '../../shared/errors.ts';
import { blame } from '../file-errors.ts';
import { MIGRATIONS } from './migrations.ts';

/** "Stbm", in the file's header. */
const APPLICATION_ID = 0x5374626d;

/** The library's format version. Anything that isn't a library we can read is refused before any write. */
function formatOf(sqlite: Sqlite.Database, latest: number): number {
  const { id, version, tables } = sqlite
    .prepare<[], { id: number; version: number; tables: number }>(
      `SELECT application_id AS id, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    )
    .get()!;
  if (id !== APPLICATION_ID && (tables > 0 || id !== 0))
    throw new InputError('It is not a Stammbaum library.');
  if (version > latest)
    throw new InputError('A newer Stammbaum saved this library. Update Stammbaum to open it.');
  return version;
}

function migrate(sqlite: Sqlite.Database, migrations: readonly string[]): void {
  const found = formatOf(sqlite, migrations.length);
  sqlite.pragma('journal_mode = WAL');
  if (found === migrations.length) return;
  if (found > 0) {
    const backup = `${sqlite.name}.format-${found}.backup`;
    rmSync(backup, { force: true });
    sqlite.prepare('VACUUM INTO ?').run(backup);
  }
  const upgrade = sqlite.transaction(() => {
    // Another process may have got here first.
    for (const migration of migrations.slice(formatOf(sqlite, migrations.length))) sqlite.exec(migration);
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}

/** The library's SQLite file, with its statements prepared once. */
export class Database {
  readonly file: string;
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();

  constructor(file: string, migrations = MIGRATIONS) {
    this.file = file;
    let sqlite: Sqlite.Database | undefined;
    try {
      mkdirSync(dirname(file), { recursive: true });
      this.#sqlite = sqlite = new Sqlite(file, { timeout: 15_000 });
      migrate(sqlite, migrations);
      sqlite.pragma('synchronous = FULL');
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
