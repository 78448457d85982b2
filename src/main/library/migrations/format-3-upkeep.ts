import { hash, randomUUID } from 'node:crypto';
import type { Step } from './step.ts';

const CHECKSUMS = `
  -- For each table by name, the count and the summed checksums of the rows that share a first column.
  CREATE TABLE checksums (
    name TEXT NOT NULL,
    owner ANY NOT NULL,
    rows INTEGER NOT NULL,
    sum INTEGER NOT NULL,
    PRIMARY KEY (name, owner)
  ) STRICT, WITHOUT ROWID;
  `;

/** A deleted font or journal may have the name of a later one. */
const DELETABLE_FONTS_AND_JOURNALS = `
  ALTER TABLE fonts RENAME TO old_fonts;
  CREATE TABLE fonts (id TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL, deleted TEXT, bytes BLOB NOT NULL) STRICT;
  INSERT INTO fonts SELECT new_id(), name, hash, NULL, bytes FROM old_fonts ORDER BY rowid;
  DROP TABLE old_fonts;

  ALTER TABLE journals RENAME TO old_journals;
  CREATE TABLE journals (id TEXT PRIMARY KEY, name TEXT NOT NULL COLLATE NOCASE, deleted TEXT, rules TEXT NOT NULL) STRICT;
  INSERT INTO journals SELECT new_id(), name, NULL, rules FROM old_journals ORDER BY rowid;
  DROP TABLE old_journals;
  `;

/** Equal matrices become one content. */
const SHARED_MATRICES = `
  ALTER TABLE matrices RENAME TO old_matrices;
  -- What a run measured. The content is little-endian doubles, row by row.
  CREATE TABLE matrices (
    run_id TEXT PRIMARY KEY REFERENCES runs,
    kind TEXT NOT NULL CHECK (kind IN ('errors', 'distances')),
    content_id INTEGER NOT NULL REFERENCES contents
  ) STRICT;
  INSERT OR IGNORE INTO contents (hash) SELECT sha256(cells) FROM old_matrices;
  INSERT INTO matrices SELECT run_id, kind, (SELECT id FROM contents WHERE hash = sha256(cells)) FROM old_matrices;
  INSERT INTO content_parts (content_id, bytes)
    SELECT content_id, cells FROM (SELECT content_id, min(run_id) AS run_id FROM matrices GROUP BY 1) JOIN old_matrices USING (run_id);
  DROP TABLE old_matrices;
  `;

export const UPKEEP_STEPS: Step[] = [
  CHECKSUMS,
  (sqlite) => {
    sqlite.function('new_id', () => randomUUID());
    sqlite.function('sha256', { deterministic: true }, (bytes) => hash('sha256', bytes as Buffer));
  },
  DELETABLE_FONTS_AND_JOURNALS,
  SHARED_MATRICES,
];
