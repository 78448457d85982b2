import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

export function writeFormat(format: number, file: string): void {
  new Sqlite(file).exec(readFileSync(join(import.meta.dirname, `format-${format}.sql`), 'utf8')).close();
}

export const writeFormat1 = (file: string): void => writeFormat(1, file);

/** Every row of every table. */
export function rowsOf(file: string): Record<string, unknown[]> {
  const db = new Sqlite(file, { fileMustExist: true });
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all() as string[];
  const rows = Object.fromEntries(tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()]));
  db.close();
  return rows;
}
