// A large import in one transaction would hold main, and with it the window, for a second. So its bytes go in first,
// a few megabytes at a time, as drafts: contents under a name that is no hash, which nothing refers to.
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setImmediate as breathe } from 'node:timers/promises';
import { sum } from '../../shared/arrays.ts';
import { settle } from '../../shared/errors.ts';
import type { StagedContent } from '../compute/content.ts';
import { stagedParts } from '../compute/packed-content.ts';
import { isRunning } from '../processes.ts';
import { addPart, type DraftedContent } from './contents.ts';
import type { Database } from './database.ts';

const STEP_BYTES = 4 * 2 ** 20;
const PARTS_A_STEP = 32;
/** No import takes this long, so such a draft is abandoned whichever machine made it. */
const MOST_MILLISECONDS = 24 * 3600 * 1000;

async function drop(db: Database, ids: number[]): Promise<void> {
  const some =
    'DELETE FROM content_parts WHERE id IN (SELECT id FROM content_parts WHERE content_id = ? LIMIT ?)';
  for (const id of ids) {
    while (db.run(some, id, PARTS_A_STEP) === PARTS_A_STEP) await breathe();
    db.run('DELETE FROM contents WHERE id = ?', id);
  }
  // The file shrinks only when its log is folded into it.
  if (ids.length) db.emptyLog(0);
}

/** The drafts that `test` picks by who began them, and when. */
const draftsWhere = (
  db: Database,
  test: (owner: string, host: string, pid: number, time: number) => boolean,
): number[] =>
  db
    .all<{ id: number; hash: string }>("SELECT id, hash FROM contents WHERE hash >= '[' AND hash < '\\'")
    .filter(({ hash }) => test(...(JSON.parse(hash) as Parameters<typeof test>)))
    .map(({ id }) => id);

/** Gives back the space of imports that were killed. */
export const dropAbandonedDrafts = (db: Database): Promise<void> =>
  drop(
    db,
    draftsWhere(
      db,
      (_, host, pid, time) =>
        (host === hostname() && !isRunning(pid)) || Date.now() - time > MOST_MILLISECONDS,
    ),
  );

function* write(
  db: Database,
  owner: string,
  contents: StagedContent[],
  drafted: Map<StagedContent, DraftedContent>,
): Generator<number> {
  for (const content of contents) {
    const name = JSON.stringify([owner, hostname(), process.pid, Date.now(), drafted.size]);
    const { id } = db.get<{ id: number }>(
      'INSERT INTO contents (hash, compression) VALUES (?, ?) RETURNING id',
      name,
      content.compression,
    )!;
    drafted.set(content, { hash: content.hash, compression: content.compression, draft: id });
    for (const part of stagedParts(content)) {
      addPart(db, id, part);
      yield part.length;
    }
  }
}

/** `commit` gets each content's draft, where it has one, for `storeContent`. Drafts that it doesn't store are dropped. */
export async function withDrafts<T>(
  db: Database,
  contents: StagedContent[],
  signal: AbortSignal,
  commit: (drafted: (content: StagedContent) => StagedContent | DraftedContent) => T,
): Promise<T> {
  const owner = randomUUID();
  const drafted = new Map<StagedContent, DraftedContent>();
  const isLarge = sum(contents.flatMap(({ parts }) => parts)) > STEP_BYTES;
  const steps = write(db, owner, isLarge ? contents : [], drafted);
  function step(): boolean {
    for (let bytes = 0, next; bytes < STEP_BYTES; bytes += next.value)
      if ((next = steps.next()).done) return false;
    return true;
  }
  try {
    while (isLarge && db.write(step))
      await breathe(undefined, { signal }).catch(() => signal.throwIfAborted());
    return db.write(() => commit((content) => drafted.get(content) ?? content));
  } finally {
    steps.return(undefined);
    // What a full disk won't let go of now is dropped when the library is next opened.
    await settle(() =>
      drop(
        db,
        draftsWhere(db, (who) => who === owner),
      ),
    );
  }
}
