import { randomUUID } from 'node:crypto';
import type { Side } from '../../shared/analysis/comparison/compare.ts';
import type { Correction } from '../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../shared/errors.ts';
import type { Database } from './database.ts';

export const listImportedTrees = (db: Database): { id: string; name: string; leaves: number }[] =>
  db.all('SELECT id, name, leaves FROM imported_trees WHERE deleted IS NULL ORDER BY rowid DESC');

export function addImportedTree(db: Database, { title, tree, tips }: Side): string {
  const id = randomUUID();
  db.run(
    'INSERT INTO imported_trees (id, name, leaves, content) VALUES (?, ?, ?, ?)',
    id,
    title,
    tips.length,
    JSON.stringify({ tree, tips }),
  );
  return id;
}

export function loadImportedTree(db: Database, id: string): Side {
  const row = db.get<{ name: string; content: string }>(
    'SELECT name, content FROM imported_trees WHERE id = ?',
    id,
  );
  if (!row) throw new InputError(`The library has no tree ${id}.`);
  return { title: row.name, ...JSON.parse(row.content) };
}

/** A correction is kept once, whichever of the two came first then. Glottolog is always the second. */
export const loadCorrections = (db: Database, first: string, second: string): Correction[] =>
  db
    .all<{ isTurned: number; label: string; partner: string | null }>(
      `SELECT first <> :first AS isTurned, label, partner FROM corrections
       WHERE (first, second) IN (VALUES (:first, :second), (:second, :first)) ORDER BY rowid`,
      { first, second },
    )
    .map(({ isTurned, label, partner }) => (isTurned ? [partner, label] : [label, partner]));

/** Forgets whatever was said of either language. Any number of them may have one partner in Glottolog. */
export function forgetCorrection(
  db: Database,
  first: string,
  second: string,
  [ours, theirs]: Correction,
): void {
  db.run(
    `DELETE FROM corrections
     WHERE (first = :first AND second = :second AND (label = :ours OR (partner = :theirs AND second <> 'glottolog')))
       OR (first = :second AND second = :first AND first <> second AND (label = :theirs OR partner = :ours))`,
    { first, second, ours, theirs },
  );
}

export function saveCorrection(db: Database, first: string, second: string, correction: Correction): void {
  const [ours, theirs] = correction;
  db.write(() => {
    forgetCorrection(db, first, second, correction);
    db.run(
      'INSERT INTO corrections VALUES (?, ?, ?, ?)',
      ...(ours === null ? [second, first, theirs, null] : [first, second, ours, theirs]),
    );
  });
}
