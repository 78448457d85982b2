// What links to a record, and how it is moved to another.
import type { DescribedUse, LanguageUse, ListedLanguage } from '../../shared/api/languages.ts';
import { InputError } from '../../shared/errors.ts';
import { mergeRecords } from '../../shared/languages.ts';
import { quote } from '../../shared/wording.ts';
import type { Database } from './database.ts';
import { changeLanguage, getLanguage, RECORD } from './languages.ts';

/** Everything whose rows are linked in row_languages. A further kind of input is one more SELECT here. */
const INPUTS = `(SELECT id, name, deleted, 'table' AS kind FROM syntax_tables
  UNION ALL SELECT id, name, deleted, 'word list' FROM word_lists)`;
const ROWS = `row_languages w JOIN ${INPUTS} i ON i.id = w.input AND w.position IS NOT NULL`;

/** Whether the run `r` was made from an input. Each source names its input's id somewhere in its method. */
const madeFrom = (input: string): string =>
  `EXISTS (SELECT 1 FROM json_tree(r.method) WHERE key = 'id' AND atom = ${input})`;

const countOf = (from: string): string =>
  `(SELECT language_id, count(*) AS count FROM ${from} WHERE deleted IS NULL GROUP BY 1)`;

/** A record that only a row's former name had is not listed. */
export const listLanguages = (db: Database): Omit<ListedLanguage, 'doubt'>[] =>
  db.all(
    `SELECT ${RECORD}, ifnull(c.count, 0) AS corpora, ifnull(w.count, 0) AS rows, ifnull(r.count, 0) AS runs FROM languages l
     LEFT JOIN ${countOf('corpora')} c ON c.language_id = l.id
     LEFT JOIN ${countOf(ROWS)} w ON w.language_id = l.id
     LEFT JOIN ${countOf('run_languages JOIN runs ON id = run_id')} r ON r.language_id = l.id
     WHERE coalesce(c.count, w.count, r.count) OR l.id NOT IN (SELECT language_id FROM row_languages WHERE position IS NULL)
     ORDER BY l.name COLLATE NOCASE, l.rowid`,
  );

/** Its corpora and rows, and the runs that follow none of those. */
export function usesOf(db: Database, language: string): DescribedUse[] {
  const uses = db.all<Omit<DescribedUse, 'use'> & { use: string }>(
    `SELECT json_object('corpus', id) AS use, 'corpus' AS kind, label, origin AS within
       FROM corpora WHERE language_id = :language AND deleted IS NULL
     UNION ALL SELECT json_object('input', input, 'label', label), kind, label, i.name
       FROM ${ROWS} WHERE language_id = :language AND deleted IS NULL
     UNION ALL SELECT json_object('run', r.id, 'label', label), 'run', label, r.name
       FROM run_languages u JOIN runs r ON r.id = run_id WHERE language_id = :language AND deleted IS NULL
       AND NOT EXISTS (SELECT 1 FROM corpora c WHERE c.id = corpus_id AND c.language_id = :language AND c.deleted IS NULL)
       AND NOT EXISTS (SELECT 1 FROM ${ROWS} WHERE w.language_id = :language AND w.label = u.label
         AND i.deleted IS NULL AND ${madeFrom('w.input')})`,
    { language },
  );
  return uses.map((one) => ({ ...one, use: JSON.parse(one.use) }));
}

export function recordOfUse(db: Database, use: LanguageUse): string {
  const from =
    'corpus' in use
      ? 'corpora WHERE id = :corpus'
      : 'input' in use
        ? 'row_languages WHERE input = :input AND label = :label AND position IS NOT NULL'
        : 'run_languages WHERE run_id = :run AND label = :label';
  const found = db.get<{ id: string }>(`SELECT language_id AS id FROM ${from}`, use);
  if (found) return found.id;
  throw new InputError(
    'corpus' in use
      ? `The library has no corpus ${use.corpus}.`
      : `No language is labelled ${quote(use.label)} there.`,
  );
}

/** The corpus or row that a run's language follows, or else that language itself. */
function originOf(db: Database, use: LanguageUse, language: string): LanguageUse {
  if (!('run' in use)) return use;
  const values = { ...use, language };
  return (
    db.get<LanguageUse>(
      `SELECT c.id AS corpus FROM run_languages u JOIN corpora c ON c.id = corpus_id
       WHERE run_id = :run AND u.label = :label AND c.language_id = :language`,
      values,
    ) ??
    db.get<LanguageUse>(
      `SELECT input, label FROM ${ROWS} JOIN runs r ON r.id = :run
       WHERE label = :label AND language_id = :language AND ${madeFrom('w.input')}`,
      values,
    ) ??
    use
  );
}

/** Links a corpus, a row or a run's language to a record. The runs that were made from it follow. */
export function moveUse(db: Database, given: LanguageUse, to: string): void {
  db.write(() => {
    getLanguage(db, to);
    const from = recordOfUse(db, given);
    const use = originOf(db, given, from);
    const move = (table: string, where: string): number =>
      db.run(`UPDATE ${table} SET language_id = :to WHERE ${where}`, { ...use, from, to });
    if ('corpus' in use) {
      move('corpora', 'id = :corpus');
      // A run from a supplement names no corpus, only its letters.
      move(
        'run_languages',
        `corpus_id = :corpus OR (corpus_id IS NULL AND language_id = :from
           AND content_id = (SELECT letters_id FROM corpora WHERE id = :corpus))`,
      );
    } else if ('input' in use) {
      move('row_languages', 'input = :input AND label = :label AND position IS NOT NULL');
      move(
        'run_languages',
        `label = :label AND run_id IN (SELECT r.id FROM runs r WHERE ${madeFrom(':input')})`,
      );
    } else {
      move(
        'run_languages',
        `label = :label AND language_id = :from AND (run_id = :run OR run_id IN
           (SELECT b.run_id FROM matrices a JOIN matrices b USING (content_id) WHERE a.run_id = :run))`,
      );
    }
  });
}

/** The names of the runs that have both, where a merge leaves two languages of one name. */
export const runsWithBoth = (db: Database, first: string, second: string): string[] =>
  db
    .all<{ name: string }>(
      `SELECT name FROM runs WHERE deleted IS NULL AND id IN (SELECT run_id FROM run_languages WHERE language_id = ?
         INTERSECT SELECT run_id FROM run_languages WHERE language_id = ?)`,
      first,
      second,
    )
    .map(({ name }) => name);

export function mergeLanguages(db: Database, from: string, into: string): void {
  db.write(() => {
    changeLanguage(db, into, mergeRecords(getLanguage(db, from), getLanguage(db, into)).merged);
    for (const table of ['corpora', 'row_languages', 'run_languages'])
      db.run(`UPDATE ${table} SET language_id = ? WHERE language_id = ?`, into, from);
    db.run('DELETE FROM languages WHERE id = ?', from);
  });
}
