// What checking and erasing need to know of the tables. They read it from the file, so that a new table is never forgotten.

export interface Reader {
  all<Row>(sql: string, ...values: unknown[]): Row[];
}

export interface TableShape {
  table: string;
  /** The first says whose a row is: it holds the id of the row itself, or of the thing that the row is part of. */
  columns: string[];
}

export const valuesOf = <Value>(db: Reader, sql: string, ...values: unknown[]): Value[] =>
  db.all<object>(sql, ...values).map((row) => Object.values(row)[0]);

export const tablesOf = (db: Reader): TableShape[] =>
  db
    .all<{ name: string; columns: string }>(
      `SELECT s.name, json_group_array(c.name ORDER BY cid) AS columns FROM main.sqlite_schema s, pragma_table_info(s.name) c
       WHERE s.type = 'table' AND s.name NOT GLOB 'sqlite_*' GROUP BY 1`,
    )
    .map(({ name, columns }) => ({ table: name, columns: JSON.parse(columns) }));

/** The columns that refer to a row of `parent`, each with the first column of its table. */
export const referencesTo = (
  db: Reader,
  parent: string,
): { table: string; column: string; owner: string }[] =>
  db.all(
    `SELECT s.name AS "table", f."from" AS "column", c.name AS owner
     FROM main.sqlite_schema s, pragma_foreign_key_list(s.name) f, pragma_table_info(s.name) c
     WHERE s.type = 'table' AND f."table" = ? AND cid = 0`,
    parent,
  );

/** Follows `IN`, and takes a list as JSON. */
export const LIST = '(SELECT value FROM json_each(?))';
