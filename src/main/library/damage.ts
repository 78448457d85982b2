// Reads a whole library, of any format, and names what in it is not as it was written.
import { createHash } from 'node:crypto';
import { zstdDecompressSync } from 'node:zlib';
import type Sqlite from 'better-sqlite3';
import { describeThing } from '../../shared/library-wording.ts';
import { quote } from '../../shared/wording.ts';
import { wrongSums } from './checksums.ts';
import { readerOf } from './connection.ts';
import { contentHolders, TRAINED_INPUTS } from './holders.ts';
import { valuesOf, type Reader } from './schema.ts';
import { findThings } from './things.ts';

export interface Damage {
  /** The file's own structure is broken, so that no copy of it can be trusted. */
  isRuined: boolean;
  /** In the user's words. */
  things: string[];
}

const NAMES: Record<string, string> = {
  glottolog: 'Glottolog',
  sqlite_schema: "the library's list of its own parts",
  protocols: 'the settings of some networks',
  trainers: 'the record of what trained some networks',
};

function isWhole(
  sqlite: Sqlite.Database,
  content: { id: number; hash: string; compression: unknown },
): boolean {
  const parts = sqlite.prepare<[number], Buffer>(
    'SELECT bytes FROM content_parts WHERE content_id = ? ORDER BY id',
  );
  const hash = createHash('sha256');
  try {
    for (const bytes of parts.pluck().iterate(content.id))
      hash.update(content.compression ? zstdDecompressSync(bytes) : bytes);
  } catch {
    return false;
  }
  return hash.digest('hex') === content.hash;
}

/** Drafts have no hash yet, and a content without parts is known only by its hash. */
const wrongContents = (sqlite: Sqlite.Database): number[] =>
  readerOf(sqlite)
    .all<Parameters<typeof isWhole>[1]>(
      "SELECT * FROM contents WHERE hash NOT GLOB '[[]*' AND id IN (SELECT content_id FROM content_parts)",
    )
    .filter((content) => !isWhole(sqlite, content))
    .map(({ id }) => id);

function nameRows(
  db: Reader,
  table: string,
  owner: unknown,
  holdersOf: (content: unknown) => unknown[],
): string[] {
  const names = (ids: unknown[]): string[] => findThings(db, ids).map(describeThing);
  if (table === 'contents') return names(holdersOf(owner));
  if (table === 'languages')
    return valuesOf<string>(db, 'SELECT name FROM languages WHERE id = ?', owner).map(
      (name) => `the language record ${quote(name)}`,
    );
  if (table !== 'pairs' && table !== 'networks') return NAMES[table] ? [NAMES[table]] : names([owner]);
  return db
    .all<{ run: string; first: string; second: string }>(
      `WITH inputs AS (${TRAINED_INPUTS}) SELECT run, a.label AS first, b.label AS second
       FROM pairs, inputs a JOIN inputs b USING (run) WHERE (id, first_id, second_id) = (?, a.content, b.content)`,
      owner,
    )
    .map(({ run, first, second }) => `networks for the texts ${first} and ${second} of ${names([run])}`);
}

function damagedThings(sqlite: Sqlite.Database): string[] {
  const db = readerOf(sqlite);
  let holders: ReturnType<typeof contentHolders> | undefined;
  const holdersOf = (content: unknown): unknown[] => [
    ...((holders ??= contentHolders(db)).get(content as number) ?? []),
  ];
  const wrong = [
    ...wrongContents(sqlite).map((owner) => ({ name: 'contents', owner })),
    ...wrongSums(sqlite),
  ];
  const names = wrong.flatMap(({ name, owner }) => {
    const found = nameRows(db, name, owner, holdersOf);
    return found.length ? found : `some of its ${name.replaceAll('_', ' ')}`;
  });
  return [...new Set(names)];
}

/** Undefined if there is none. */
export function findDamage(sqlite: Sqlite.Database): Damage | undefined {
  // One transaction, since others may be writing.
  return sqlite.transaction(() => {
    const isRuined =
      sqlite.pragma('integrity_check(1)', { simple: true }) !== 'ok' ||
      sqlite.pragma('foreign_key_check', { simple: true }) !== undefined;
    const things = damagedThings(sqlite);
    return isRuined || things.length ? { isRuined, things } : undefined;
  })();
}
