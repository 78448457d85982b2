import { randomUUID } from 'node:crypto';
import type { Side } from '../../shared/analysis/comparison/compare.ts';
import type { Correction } from '../../shared/analysis/comparison/matching.ts';
import { InputError } from '../../shared/errors.ts';
import { now, type Database } from './database.ts';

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

export function setImportedTreeDeleted(db: Database, id: string, deleted: boolean): void {
  db.run('UPDATE imported_trees SET deleted = ? WHERE id = ?', deleted ? now() : null, id);
}

export const loadCorrections = (db: Database, first: string, second: string): Correction[] =>
  db
    .all<{ label: string; partner: string | null }>(
      'SELECT label, partner FROM corrections WHERE first = ? AND second = ? ORDER BY rowid',
      first,
      second,
    )
    .map(({ label, partner }) => [label, partner]);

export function saveCorrection(db: Database, first: string, second: string, correction: Correction): void {
  db.run('INSERT OR REPLACE INTO corrections VALUES (?, ?, ?, ?)', first, second, ...correction);
}
