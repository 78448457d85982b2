// What refers to a content.
import { referencesTo, tablesOf, valuesOf, type Reader } from './schema.ts';

/** Networks go with their inputs, and are no reason to keep them. */
const NOT_HOLDERS = ['contents', 'content_parts', 'pairs', 'checksums', 'glottolog'];

/** The inputs of the runs that have trained networks, or may yet. Runs share those by their inputs. */
export const TRAINED_INPUTS = `SELECT content_id AS content, run_id AS run, label FROM run_languages JOIN runs ON id = run_id
  WHERE status <> 'finished' OR trainers <> '[]'`;

/** By a content's id, the owners of the rows that name it: by that id, or by its hash in any text, as a run's method does. */
export function contentHolders(db: Reader): Map<number, Set<unknown>> {
  const holders = new Map<number, Set<unknown>>();
  const hold = (id: number, owner: unknown): unknown =>
    holders.set(id, (holders.get(id) ?? new Set()).add(owner));
  for (const { table, column, owner } of referencesTo(db, 'contents')) {
    if (NOT_HOLDERS.includes(table)) continue;
    const sql = `SELECT "${column}" AS id, "${owner}" AS owner FROM "${table}" WHERE "${column}" IS NOT NULL`;
    for (const row of db.all<{ id: number; owner: unknown }>(sql)) hold(row.id, row.owner);
  }
  for (const { table, columns } of tablesOf(db)) {
    if (NOT_HOLDERS.includes(table)) continue;
    for (const column of columns) {
      const sql = `SELECT "${columns[0]}" AS owner, "${column}" AS text FROM "${table}"
        WHERE typeof("${column}") = 'text' AND "${column}" GLOB '*${'[0-9a-f]'.repeat(16)}*'`;
      for (const { owner, text } of db.all<{ owner: unknown; text: string }>(sql))
        for (const [hash] of text.matchAll(/[0-9a-f]{64}/g))
          for (const id of valuesOf<number>(db, 'SELECT id FROM contents WHERE hash = ?', hash))
            hold(id, owner);
    }
  }
  return holders;
}
