// The kinds of thing that the user keeps in the library, and can delete, restore and erase.
import type { Thing } from '../../shared/api/library.ts';
import { BUILT_IN_JOURNALS } from '../../shared/figures/print/journals.ts';
import { LIST, tablesOf, type Reader } from './schema.ts';

export interface ThingKind {
  /** It has the columns `id`, which comes first and is a UUID, and `deleted`. */
  table: string;
  /** The column with the thing's name. */
  name: string;
  /** It is asked for by name, so of those with one name only one is in use. */
  isOneToAName?: boolean;
  /** A query for pairs of ids: a thing of this kind, and anything that it needs. */
  needs?: string;
}

const namedIn = (table: string, column: string): string =>
  `SELECT t.id, atom FROM ${table} t, json_tree(${column}) WHERE type = 'text'`;

/** A figure with a built-in journal does without the user's version of it. */
const ofStyle = (table: string, setting: string, builtIn: { name: string }[] = []): string =>
  `SELECT f.id, (SELECT id FROM ${table} WHERE name = f.design ->> '$.style.${setting}' COLLATE NOCASE
     AND name NOT IN (${builtIn.map(({ name }) => `'${name.replaceAll("'", "''")}'`)})
     ORDER BY deleted IS NOT NULL, deleted DESC) FROM figures f`;

/** Under the word that the user knows each by. */
export const THING_KINDS = {
  run: {
    table: 'runs',
    name: 'name',
    // A run from a supplement names no corpus, and takes any that has its letters.
    needs: `${namedIn('runs', 'method')} UNION SELECT run_id,
      ifnull(corpus_id, (SELECT id FROM corpora WHERE letters_id = content_id ORDER BY deleted)) FROM run_languages`,
  },
  corpus: { table: 'corpora', name: 'label' },
  table: { table: 'syntax_tables', name: 'name' },
  'word list': { table: 'word_lists', name: 'name' },
  figure: {
    table: 'figures',
    name: 'name',
    needs: [
      namedIn('figures', 'design'),
      ofStyle('fonts', 'font'),
      ofStyle('journals', 'journal', BUILT_IN_JOURNALS),
    ].join(' UNION '),
  },
  tree: { table: 'imported_trees', name: 'name' },
  font: { table: 'fonts', name: 'name', isOneToAName: true },
  journal: { table: 'journals', name: 'name', isOneToAName: true },
} as const satisfies Record<string, ThingKind>;

export type ThingKindName = keyof typeof THING_KINDS;

/** The library may be of an older format, which has fewer kinds. */
function selectThings(db: Reader, where: string, ...values: unknown[]): Thing[] {
  const tables = tablesOf(db).flatMap(({ table, columns }) => (columns.includes('deleted') ? table : []));
  const selects = Object.entries(THING_KINDS)
    .filter(([, { table }]) => tables.includes(table))
    .map(([kind, { table, name }]) => `SELECT id, '${kind}' AS kind, ${name} AS name, deleted FROM ${table}`);
  return db.all(
    `SELECT * FROM (${selects.join(' UNION ALL ')}) WHERE ${where} ORDER BY deleted DESC, kind, name`,
    ...values,
  );
}

export const deletedThings = (db: Reader): Thing[] => selectThings(db, 'deleted IS NOT NULL');
export const findThings = (db: Reader, ids: unknown[]): Thing[] =>
  selectThings(db, `id IN ${LIST}`, JSON.stringify(ids));
