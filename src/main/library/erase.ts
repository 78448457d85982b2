// Destroys deleted things, with all that speaks only of them. It takes too long for main.
import { group } from 'd3-array';
import type { Erasure, Thing } from '../../shared/api/library.ts';
import { InputError } from '../../shared/errors.ts';
import type { Database } from './database.ts';
import { chooseDeleted } from './deleted.ts';
import { dropAbandonedDrafts } from './drafts.ts';
import { eraseMentions } from './erase-mentions.ts';
import { contentHolders, TRAINED_INPUTS } from './holders.ts';
import { isAnyRunUnderWay } from './leases.ts';
import { LIST, referencesTo, tablesOf, valuesOf } from './schema.ts';
import { findThings } from './things.ts';

export type Erased = Pick<Erasure, 'erased' | 'kept' | 'sameText' | 'languages' | 'jobFolders'>;

const languagesInUse = (db: Database): Set<string> =>
  new Set(
    referencesTo(db, 'languages').flatMap(({ table, column }) =>
      valuesOf<string>(db, `SELECT DISTINCT "${column}" FROM "${table}"`),
    ),
  );

/** A thing's id is in the first column of its own row and of all its parts. */
function removeRows(db: Database, ids: string[]): void {
  const list = JSON.stringify(ids);
  for (const { table, columns } of tablesOf(db))
    db.run(`DELETE FROM "${table}" WHERE "${columns[0]}" IN ${LIST}`, list);
  db.run(`DELETE FROM corrections WHERE second IN ${LIST}`, list);
  db.run(`UPDATE runs SET parent_id = NULL WHERE parent_id IN ${LIST}`, list);
}

/** A pair stays while any run that may use it has both its texts. */
function removeNetworks(db: Database): void {
  const inputs = db.all<{ content: number; run: string }>(TRAINED_INPUTS);
  const runsOf = group(inputs, ({ content }) => content);
  const known = new Set(inputs.map(({ content, run }) => `${content} ${run}`));
  const unused = db
    .all<{ id: number; first: number; second: number }>(
      'SELECT id, first_id AS first, second_id AS second FROM pairs',
    )
    .filter(({ first, second }) => !runsOf.get(first)?.some(({ run }) => known.has(`${second} ${run}`)));
  const list = JSON.stringify(unused.map(({ id }) => id));
  db.run(`DELETE FROM networks WHERE pair_id IN ${LIST}`, list);
  db.run(`DELETE FROM pairs WHERE id IN ${LIST}`, list);
  db.run('DELETE FROM protocols WHERE id NOT IN (SELECT protocol_id FROM pairs)');
}

/** All but those `held`, and the drafts of an import that is under way. */
function removeContents(db: Database, held: number[]): void {
  const unheld = `SELECT id FROM contents WHERE hash NOT GLOB '[[]*' AND id NOT IN ${LIST}`;
  db.run(`DELETE FROM content_parts WHERE content_id IN (${unheld})`, JSON.stringify(held));
  db.run(`DELETE FROM contents WHERE id IN (${unheld})`, JSON.stringify(held));
}

function removeThings(db: Database, ids?: string[]): Erased {
  if (isAnyRunUnderWay(db)) throw new InputError('A run is still going. Pause it, or wait until it is done.');
  const chosen = chooseDeleted(db, ids);
  const erased: Thing[] = chosen.filter(({ neededBy }) => neededBy.length === 0);
  const doomed = erased.map(({ id }) => id);
  const list = JSON.stringify(doomed);
  const jobFolders = valuesOf<string>(db, `SELECT folder FROM slurm_jobs WHERE run_id IN ${LIST}`, list);
  const texts = valuesOf<number>(
    db,
    `SELECT text_id FROM corpora WHERE id IN ${LIST} UNION SELECT letters_id FROM corpora WHERE id IN ${LIST}`,
    ...[list, list],
  );
  const origins = valuesOf<string>(db, `SELECT origin FROM corpora WHERE id IN ${LIST}`, list);
  const languagesBefore = languagesInUse(db);

  db.run('PRAGMA defer_foreign_keys = ON');
  removeRows(db, doomed);
  eraseMentions(db, origins);
  removeNetworks(db);
  const holders = contentHolders(db);
  removeContents(db, [...holders.keys()]);
  const languagesLeft = languagesInUse(db);
  const languages = valuesOf<string>(
    db,
    `DELETE FROM languages WHERE id IN ${LIST} RETURNING name`,
    JSON.stringify([...languagesBefore].filter((id) => !languagesLeft.has(id))),
  );
  return {
    erased: erased.map(({ id, kind, name, deleted }) => ({ id, kind, name, deleted })),
    kept: chosen.filter(({ neededBy }) => neededBy.length > 0),
    sameText: findThings(
      db,
      texts.flatMap((id) => [...(holders.get(id) ?? [])]),
    ),
    languages,
    jobFolders,
  };
}

/** With no `ids`, everything that was deleted. The file is rewritten even if that is nothing, as after a crash half way. */
export async function erase(db: Database, ids?: string[]): Promise<Erased> {
  // Should the rewriting fail, as on a full disk, the rows have at least been overwritten.
  db.get('PRAGMA secure_delete = ON');
  await dropAbandonedDrafts(db);
  const erased = db.write(() => removeThings(db, ids));
  db.rewrite();
  if (!db.emptyLog())
    throw new InputError(
      `${db.file}: Another program is reading it, so traces of what was erased are left. Close that, and erase again.`,
    );
  return erased;
}
