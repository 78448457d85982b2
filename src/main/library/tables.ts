import { randomUUID } from 'node:crypto';
import type { Save } from '../../shared/api/documents.ts';
import type { StoredTable, TableSummary } from '../../shared/api/tables.ts';
import { InputError } from '../../shared/errors.ts';
import { applyPatch, type Patch } from '../../shared/sources/syntax/patch.ts';
import { featureCount } from '../../shared/sources/syntax/features.ts';
import type { SyntaxTable } from '../../shared/sources/syntax/table.ts';
import { EDITED, fingerprintOf } from '../compute/fingerprint.ts';
import type { StagedTable } from '../compute/reading/tables.ts';
import { now, type Database } from './database.ts';
import { saveEdits, type DocumentKind } from './documents.ts';
import { linkRows, type KnownRecords } from './row-languages.ts';

export const TABLES: DocumentKind<SyntaxTable, Patch> = {
  noun: 'table',
  store: 'syntax_tables',
  methodKey: 'table',
  apply: applyPatch,
  summarise: ({ languages, parameters }) => ({
    languages: languages.length,
    parameters: featureCount(parameters),
  }),
};

const SUMMARY = 'id, name, credit, revision, languages, parameters, changed';

export const listTables = (db: Database): TableSummary[] =>
  db.all(`SELECT ${SUMMARY} FROM syntax_tables WHERE deleted IS NULL ORDER BY changed DESC`);

export function getTable(db: Database, id: string): StoredTable {
  const row = db.get<TableSummary & { content: string; reading: string }>(
    `SELECT ${SUMMARY}, content, reading FROM syntax_tables WHERE id = ?`,
    id,
  );
  if (!row) throw new InputError(`The library has no table ${id}.`);
  const { content, reading, ...summary } = row;
  return { ...summary, table: JSON.parse(content), reading: JSON.parse(reading) };
}

const setOriginal = (db: Database, id: string, original: string): number =>
  db.run('UPDATE syntax_tables SET original = ? WHERE id = ?', original, id);

/** The fingerprint of a table as it was imported. That of one edited before format 3 is not known. */
export function originalOf(db: Database, id: string): string {
  const row = db.get<{ original: string | null; revision: number }>(
    'SELECT original, revision FROM syntax_tables WHERE id = ?',
    id,
  );
  return row?.original ?? (row?.revision ? EDITED : fingerprintOf(getTable(db, id).table));
}

/** With `reuse`, a table that is there already, unedited and under the same name, isn't added again. */
export function addTable(
  db: Database,
  { name, credit, table, edited, reading = [] }: Omit<StagedTable, 'reading'> & Partial<StagedTable>,
  reuse = true,
  known?: KnownRecords,
): string {
  const content = JSON.stringify(table);
  return db.write(() => {
    const same =
      reuse &&
      db.get<{ id: string }>(
        'SELECT id FROM syntax_tables WHERE name = ? AND deleted IS NULL AND content = ?',
        name,
        content,
      );
    // The same table may have been read from a file with other notes in it.
    if (same && reading.length)
      db.run('UPDATE syntax_tables SET reading = ? WHERE id = ?', JSON.stringify(reading), same.id);
    if (same) return same.id;
    const id = randomUUID();
    db.run(
      'INSERT INTO syntax_tables (id, name, credit, languages, parameters, changed, content, reading) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
      ...[
        id,
        name,
        credit,
        table.languages.length,
        featureCount(table.parameters),
        now(),
        content,
        JSON.stringify(reading),
      ],
    );
    if (edited) setOriginal(db, id, EDITED);
    linkRows(db, id, table.languages, known);
    return id;
  });
}

export function saveTable(db: Database, save: Save<Patch>): void {
  db.write(() => {
    if (save.revision === 0) setOriginal(db, save.id, originalOf(db, save.id));
    saveEdits(db, TABLES, save);
    if (save.edits.some(({ patch }) => patch)) linkRows(db, save.id, getTable(db, save.id).table.languages);
  });
}
