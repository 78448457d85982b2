// Documents are what the user edits in place, such as tables. A run keeps a copy of the version that it used.
import type { Save, Version } from '../../shared/api/documents.ts';
import { InputError } from '../../shared/errors.ts';
import { loadContent } from './contents.ts';
import { now, type Database } from './database.ts';

export interface DocumentKind<Content, Patch> {
  /** As messages call it. */
  noun: string;
  /** The SQL table, which has the columns id, name, revision, editor, changed and content (JSON). */
  store: string;
  /** The key under which a run's method has the document's `id` and its version's `hash`. */
  methodKey: string;
  apply(before: Content, patch: Patch): Content;
  /** The store's other columns that follow from the content. */
  summarise(content: Content): Record<string, number>;
}

/** Edits of an older revision are refused, so that two windows never overwrite each other. Gives the new content, if any. */
export function saveEdits<Content, Patch>(
  db: Database,
  { noun, store, apply, summarise }: DocumentKind<Content, Patch>,
  { id, editor, revision, edits }: Save<Patch>,
): Content | undefined {
  return db.write(() => {
    const row = db.get<{ name: string; revision: number; editor: string | null; content: string }>(
      `SELECT name, revision, editor, content FROM ${store} WHERE id = ?`,
      id,
    );
    if (!row) throw new InputError(`The library has no ${noun} ${id}.`);
    const arrived = row.revision - revision;
    if (arrived < 0 || (arrived > 0 && row.editor !== editor))
      throw new InputError(`The ${noun} was changed in another window. Open it again to go on.`);
    if (arrived >= edits.length) return undefined;

    let { name } = row;
    let content: Content = JSON.parse(row.content);
    for (const edit of edits.slice(arrived)) {
      name = edit.name ?? name;
      if (edit.patch !== undefined) content = apply(content, edit.patch);
    }
    const columns = {
      ...summarise(content),
      name,
      editor,
      revision: revision + edits.length,
      changed: now(),
      content: JSON.stringify(content),
    };
    const settings = Object.keys(columns).map((column) => `${column} = :${column}`);
    db.run(`UPDATE ${store} SET ${settings.join(', ')} WHERE id = :id`, { ...columns, id });
    return content;
  });
}

/** The versions that runs used, the latest used first. */
export function listVersions(db: Database, { methodKey }: { methodKey: string }, id: string): Version[] {
  const versions = new Map<string, Version>();
  for (const { hash, ...run } of db.all<Version['runs'][number] & { hash: string }>(
    `SELECT id AS run, name, created, method ->> '$.${methodKey}.hash' AS hash FROM runs
     WHERE deleted IS NULL AND method ->> '$.${methodKey}.id' = ? ORDER BY created DESC, rowid DESC`,
    id,
  )) {
    if (!versions.has(hash)) versions.set(hash, { hash, runs: [] });
    versions.get(hash)!.runs.push(run);
  }
  return [...versions.values()];
}

type Wanted = { id: string; hash: string };

export function loadVersionJson(
  db: Database,
  kind: { noun: string; methodKey: string },
  { id, hash }: Wanted,
): string {
  if (!listVersions(db, kind, id).some((version) => version.hash === hash))
    throw new InputError(`No run has that version of the ${kind.noun}.`);
  return loadContent(db, hash).toString();
}

export const loadVersion = <Content, Patch>(
  db: Database,
  kind: DocumentKind<Content, Patch>,
  wanted: Wanted,
): Content => JSON.parse(loadVersionJson(db, kind, wanted));
