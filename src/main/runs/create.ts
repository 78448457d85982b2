import type { Clustering } from '../../shared/analysis/trees/clustering.ts';
import { sum } from '../../shared/arrays.ts';
import { displayNames } from '../../shared/languages.ts';
import { isMatrix, type Measurement } from '../../shared/runs/measurement.ts';
import type { View } from '../../shared/runs/view.ts';
import { plannedTests } from '../../shared/sources/index.ts';
import { listSome } from '../../shared/wording.ts';
import type { Context } from '../context.ts';
import { inheritColouring } from '../library/colourings.ts';
import { Database } from '../library/database.ts';
import { saveClustering, saveMatrix } from '../library/results.ts';
import { annotateRun, createRun, freeRunName, getRun, setStatus, type NewRun } from '../library/runs.ts';
import type { Starter } from './starter.ts';
import { settleOutgroup } from './views.ts';

/** A run as its source has prepared it. */
export interface Draft extends Omit<NewRun, 'name'> {
  /** What it is of. Without a title or a name it goes by its languages. */
  title?: string;
  /** What stands before its languages in such a name. */
  topic?: string;
}

/** What the request to start any run may say. */
type Wishes = { name?: string; outgroup?: string[]; like?: string };

const LANGUAGES_IN_A_NAME = 4;

/** Adds a run that is yet to be done. */
export function addRun(
  db: Database,
  { title, topic, ...draft }: Draft,
  { name, outgroup, like = draft.parent }: Wishes,
): string {
  return db.write(() => {
    const id = createRun(db, { ...draft, name: name ?? '' });
    const run = getRun(db, id);
    const languages = listSome(displayNames(run.languages), LANGUAGES_IN_A_NAME);
    if (!name) annotateRun(db, id, freeRunName(db, title ?? (topic ? `${topic}: ${languages}` : languages)));
    settleOutgroup(db, run, outgroup !== undefined);
    if (like) inheritColouring(db, id, getRun(db, like).run);
    return id;
  });
}

/** Replicates times languages squared. Tests within this take about a second, and need not wait behind a training. */
const MOST_UNQUEUED = 2e7;

/**
 * Adds a run that was measured as it was prepared. It is finished at once unless its tests are long, and then it is
 * queued. `admit` adds its inputs to the library, in the run's own transaction.
 */
export function addMeasuredRun(
  { db }: Context,
  queue: Starter,
  wishes: Wishes,
  { measurement, clustering }: { measurement: Measurement; clustering: Clustering },
  { hasLongTests, ...draft }: Omit<Draft, 'languages'> & { view: View; hasLongTests?: boolean },
  admit: () => Pick<Draft, 'languages'> & Partial<Pick<Draft, 'method'>>,
): string {
  function create(): string {
    const run = addRun(db, { ...draft, ...admit() }, wishes);
    if (isMatrix(measurement)) saveMatrix(db, run, measurement);
    saveClustering(db, run, draft.view, clustering);
    return run;
  }
  const replicates = sum(Object.values(plannedTests(draft.method, draft.view)));
  if (hasLongTests || replicates * clustering.tree.labels.length ** 2 > MOST_UNQUEUED)
    return queue.start(create);
  return db.write(() => {
    const run = create();
    setStatus(db, run, 'finished');
    return run;
  });
}
