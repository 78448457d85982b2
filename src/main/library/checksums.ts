// SQLite checks the structure of its file, and not the values in it. So the library keeps, for each table and owner
// (schema.ts), the sum of its rows' CRC-32s. A change takes the old row from the sum and adds the new one, so that a
// damaged value stays detectable however often the rest of its row is edited.
import { crc32 } from 'node:zlib';
import type Sqlite from 'better-sqlite3';
import { readerOf } from './connection.ts';
import { tablesOf, type TableShape } from './schema.ts';

/** A content's parts have its hash. No result rests on the others. */
const UNSUMMED = ['checksums', 'content_parts', 'leases', 'machine_facts'];
/** These are only ever replaced whole. */
const SUMMED_WHOLE = ['glottolog', 'sqlite_schema'];

/** Part of the library's format. */
const checksumOf = (...values: (string | number | Buffer | null)[]): number =>
  crc32(
    values.map((value) => (value === null || typeof value === 'number' ? value : `#${crc32(value)}`)).join(),
  );

/** Empty for a format that has no checksums. */
function summedTables(sqlite: Sqlite.Database): TableShape[] {
  sqlite.function('checksum', { varargs: true, deterministic: true }, checksumOf as () => number);
  const tables = tablesOf(readerOf(sqlite));
  const isSummed = tables.some(({ table }) => table === 'checksums');
  return isSummed ? tables.filter(({ table }) => !UNSUMMED.includes(table)) : [];
}

const ownerOf = ({ table, columns }: TableShape, row: string): string =>
  SUMMED_WHOLE.includes(table) ? "''" : `ifnull(${row}."${columns[0]}", '') COLLATE BINARY`;
const sumOf = ({ columns }: TableShape, row: string): string =>
  `checksum(${columns.map((column) => `${row}."${column}"`)})`;

/** For each table, a query for what its rows in `checksums` should be. */
function summations(sqlite: Sqlite.Database): [table: string, sql: string][] {
  const tables = summedTables(sqlite);
  const schema = { table: 'sqlite_schema', columns: ['sql'] };
  return (tables.length ? [...tables, schema] : []).map((shape) => [
    shape.table,
    `SELECT '${shape.table}' AS name, ${ownerOf(shape, 't')} AS owner, count(*), sum(${sumOf(shape, 't')})
     FROM main."${shape.table}" t WHERE ${shape === schema ? "t.name NOT GLOB 'sqlite_*'" : 'TRUE'} GROUP BY 2`,
  ]);
}

/** After a migration, which may have moved any row. */
export function sumAfresh(sqlite: Sqlite.Database): void {
  for (const [k, [, sql]] of summations(sqlite).entries())
    sqlite.exec(`${k ? '' : 'DELETE FROM checksums;'} INSERT INTO checksums ${sql}`);
}

/** Keeps the sums right through whatever this connection writes. */
export function keepSums(sqlite: Sqlite.Database): void {
  const triggers = summedTables(sqlite).flatMap((shape) => {
    const { table } = shape;
    const count = (row: string, sign: number): string =>
      `INSERT INTO checksums VALUES ('${table}', ${ownerOf(shape, row)}, ${sign}, ${sign} * ${sumOf(shape, row)})
       ON CONFLICT DO UPDATE SET rows = rows + excluded.rows, sum = sum + excluded.sum;`;
    const [add, take] = [count('new', 1), count('old', -1)];
    return Object.entries({ INSERT: add, UPDATE: add + take, DELETE: take }).map(
      ([event, body]) =>
        `CREATE TEMP TRIGGER "${table} ${event}" AFTER ${event} ON main."${table}" BEGIN ${body} END;`,
    );
  });
  if (triggers.length === 0) return;
  // Without recursive triggers, a row that REPLACE removes would stay in its sum.
  sqlite.exec(`PRAGMA recursive_triggers = ON; BEGIN; ${triggers.join('')}
    CREATE TEMP TRIGGER emptied AFTER UPDATE ON main.checksums WHEN new.rows = 0
    BEGIN DELETE FROM checksums WHERE (name, owner) = (new.name, new.owner); END; COMMIT`);
}

/** The owners whose rows in some table are not as they were written, or are gone. */
export const wrongSums = (sqlite: Sqlite.Database): { name: string; owner: string | number }[] =>
  summations(sqlite).flatMap(([table, sql]) =>
    readerOf(sqlite).all(
      `WITH found AS MATERIALIZED (${sql}), kept AS (SELECT * FROM checksums WHERE name = ?)
       SELECT name, owner FROM (SELECT * FROM found EXCEPT SELECT * FROM kept)
       UNION SELECT name, owner FROM (SELECT * FROM kept EXCEPT SELECT * FROM found)`,
      table,
    ),
  );
