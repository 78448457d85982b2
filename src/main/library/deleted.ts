// Deleting only hides a thing, until the user restores or erases it.
import { group } from 'd3-array';
import type { Handlers } from '../../shared/api/contract.ts';
import type { DeletedThing, Thing } from '../../shared/api/library.ts';
import { InputError } from '../../shared/errors.ts';
import { now, type Database } from './database.ts';
import { LIST } from './schema.ts';
import { deletedThings, findThings, THING_KINDS, type ThingKind, type ThingKindName } from './things.ts';

/** Makes way for another thing of this name. Returns whether there was one. */
export function deleteByName(db: Database, kind: ThingKindName, wanted: string): boolean {
  const { table, name } = THING_KINDS[kind];
  const sql = `UPDATE ${table} SET deleted = ? WHERE deleted IS NULL AND ${name} = ? COLLATE NOCASE`;
  return db.run(sql, now(), wanted) > 0;
}

export function setDeleted(db: Database, ids: string[], deleted: boolean): undefined {
  db.write(() => {
    const things = findThings(db, ids);
    if (things.length < new Set(ids).size)
      throw new InputError('It is not in the library. It may have been erased.');
    // Of namesakes, the one that was deleted last comes back last, and stays.
    for (const thing of things.reverse()) {
      if (Boolean(thing.deleted) === deleted) continue;
      const kind = thing.kind as ThingKindName;
      const { table, isOneToAName }: ThingKind = THING_KINDS[kind];
      if (isOneToAName && !deleted) deleteByName(db, kind, thing.name);
      db.run(`UPDATE ${table} SET deleted = ? WHERE id = ?`, deleted ? now() : null, thing.id);
    }
  });
}

/** Says of each of `things` which others would be left that need it, were they all erased. */
function withUsers(db: Database, things: Thing[]): DeletedThing[] {
  const doomed = new Set(things.map(({ id }) => id));
  const needs = Object.values<ThingKind>(THING_KINDS).flatMap(({ needs }) =>
    needs && doomed.size
      ? db.all<{ user: string; used: string }>(
          `WITH needs(user, used) AS (${needs}) SELECT * FROM needs WHERE used IN ${LIST}`,
          JSON.stringify([...doomed]),
        )
      : [],
  );
  // What is kept keeps what it needs in turn.
  for (let size = 0; size !== doomed.size;) {
    size = doomed.size;
    for (const { user, used } of needs) if (!doomed.has(user)) doomed.delete(used);
  }
  const lasting = needs.filter(({ user }) => !doomed.has(user));
  const users = new Map(
    findThings(
      db,
      lasting.map(({ user }) => user),
    ).map((thing) => [thing.id, thing]),
  );
  const byUsed = group(lasting, ({ used }) => used);
  return things.map((thing) => ({
    ...thing,
    neededBy: (byUsed.get(thing.id) ?? []).map(({ user }) => users.get(user)!),
  }));
}

/** With no `ids`, all of them. */
export function chooseDeleted(db: Database, ids?: string[]): DeletedThing[] {
  const wanted = ids && new Set(ids);
  return withUsers(
    db,
    deletedThings(db).filter(({ id }) => wanted?.has(id) ?? true),
  );
}

export const deletedHandlers = ({ db }: { db: Database }): Handlers<`deleted.${string}`> => ({
  'deleted.list': ({ ids }) => chooseDeleted(db, ids),
  'deleted.restore': ({ ids }) => setDeleted(db, ids, false),
});
