import { createHash, randomUUID } from 'node:crypto';
import type { FigureReplies, SavedFigure } from '../../shared/api/figures.ts';
import { InputError } from '../../shared/errors.ts';
import type { Design } from '../../shared/figures/print/design.ts';
import { BUILT_IN_JOURNALS, journalSchema, type Journal } from '../../shared/figures/print/journals.ts';
import { savedDesignSchema } from '../../shared/figures/print/saved-design.ts';
import { nameKey, quote } from '../../shared/wording.ts';
import type { FontFile } from '../export/fonts.ts';
import { bytesOf, now, type Database } from './database.ts';
import { deleteByName } from './deleted.ts';

/** Settings that were added since a design was saved take their defaults. */
const selectFigures = (db: Database, where: string, ...values: unknown[]): SavedFigure[] =>
  db
    .all<Record<keyof SavedFigure, string>>(
      `SELECT id AS figure, name, changed, design FROM figures WHERE ${where} ORDER BY rowid DESC`,
      ...values,
    )
    .map((row) => ({ ...row, design: savedDesignSchema.parse(JSON.parse(row.design)) }));

export const listFigures = (db: Database): SavedFigure[] => selectFigures(db, 'deleted IS NULL');

export function getFigure(db: Database, wanted: string): SavedFigure {
  const named = selectFigures(db, 'deleted IS NULL AND name = ? COLLATE NOCASE', wanted);
  const found = named.length ? named : selectFigures(db, "id >= :wanted AND id < :wanted || '~'", { wanted });
  if (found.length === 1) return found[0];
  throw new InputError(
    found.length
      ? `More than one figure goes by ${quote(wanted)}. Give its id.`
      : `The library has no figure ${quote(wanted)}.`,
  );
}

export function createFigure(db: Database, name: string, design: Design, id: string = randomUUID()): string {
  db.run(
    'INSERT OR IGNORE INTO figures (id, name, changed, design) VALUES (?, ?, ?, ?)',
    id,
    name,
    now(),
    JSON.stringify(design),
  );
  return id;
}

export function changeFigure(db: Database, id: string, name?: string, design?: Design): void {
  const changed = db.run(
    'UPDATE figures SET name = ifnull(?, name), design = ifnull(?, design), changed = ? WHERE id = ?',
    ...[name, design && JSON.stringify(design), now(), id],
  );
  if (!changed) throw new InputError(`The library has no figure ${id}.`);
}

export const fontNames = (db: Database): string[] =>
  db
    .all<{ name: string }>('SELECT name FROM fonts WHERE deleted IS NULL ORDER BY rowid')
    .map(({ name }) => name);

export const loadFonts = (db: Database): FontFile[] =>
  db.all('SELECT name, bytes FROM fonts WHERE deleted IS NULL ORDER BY rowid');

export function saveFont(db: Database, { name, bytes }: FontFile): void {
  const hash = createHash('sha256').update(bytes).digest('hex');
  db.write(() => {
    deleteByName(db, 'font', name);
    if (!db.run('UPDATE fonts SET deleted = NULL WHERE name = ? AND hash = ?', name, hash))
      db.run('INSERT INTO fonts VALUES (?, ?, ?, NULL, ?)', randomUUID(), name, hash, bytesOf(bytes));
  });
}

export function removeFont(db: Database, name: string): void {
  if (!deleteByName(db, 'font', name)) throw new InputError(`You have added no font ${quote(name)}.`);
}

/** The built-in journals, as the user has edited them, and then the user's own. */
export function listJournals(db: Database): FigureReplies['figures.journals'] {
  const own = db
    .all<{ rules: string }>('SELECT rules FROM journals WHERE deleted IS NULL ORDER BY name')
    .map(({ rules }) => JSON.parse(rules) as Journal)
    // Kinds of rule that were added since a built-in journal was edited are as it has them.
    .map((saved) => ({
      ...BUILT_IN_JOURNALS.find(({ name }) => nameKey(name) === nameKey(saved.name)),
      ...saved,
    }))
    .map((rules) => journalSchema.parse(rules));
  const all = new Map(
    BUILT_IN_JOURNALS.map((journal) => [nameKey(journal.name), { ...journal, builtIn: true, edited: false }]),
  );
  for (const journal of own)
    all.set(nameKey(journal.name), { ...journal, builtIn: all.has(nameKey(journal.name)), edited: true });
  return [...all.values()];
}

export function saveJournal(db: Database, journal: Journal): void {
  db.run(
    `INSERT OR REPLACE INTO journals
     VALUES (ifnull((SELECT id FROM journals WHERE name = :name AND deleted IS NULL), :id), :name, NULL, :rules)`,
    { id: randomUUID(), name: journal.name, rules: JSON.stringify(journal) },
  );
}

export function removeJournal(db: Database, name: string): void {
  deleteByName(db, 'journal', name);
}
