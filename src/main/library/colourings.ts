import { colouringSchema, type Colouring } from '../../shared/groups/colouring.ts';
import type { Database } from './database.ts';

/** `from` is the run that it was inherited from, as long as its groups are still of that run's languages. */
export function loadColouring(db: Database, run: string): { colouring: Colouring; from?: string } {
  const stored = JSON.parse(
    db.get<{ colouring: string }>('SELECT colouring FROM runs WHERE id = ?', run)!.colouring,
  );
  return { colouring: colouringSchema.parse(stored), from: stored.from };
}

export function saveColouring(db: Database, run: string, colouring: Colouring, from?: string): void {
  db.run('UPDATE runs SET colouring = ? WHERE id = ?', JSON.stringify({ ...colouring, from }), run);
}

/** A new run has no tree yet to carry groups onto, so it notes whose they are. */
export function inheritColouring(db: Database, run: string, model: string): void {
  const { colouring, from = model } = loadColouring(db, model);
  saveColouring(db, run, colouring, colouring.groups.length ? from : undefined);
}
