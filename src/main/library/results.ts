import type { Measurement } from '../../shared/matrices/interpret.ts';
import type { DistanceMatrix } from '../../shared/matrices/matrix.ts';
import type { Clustering } from '../../shared/runs/result.ts';
import type { Run, View } from '../../shared/runs/run.ts';
import { bytesOf, type Database } from './database.ts';
import { setStatus } from './runs.ts';

const viewKey = ({ distance, linkage }: View): string => JSON.stringify({ distance, linkage });

export function saveClustering(db: Database, run: string, view: View, clustering: Clustering): void {
  db.run('INSERT OR IGNORE INTO trees VALUES (?, ?, ?)', run, viewKey(view), JSON.stringify(clustering));
}

export function loadClustering(db: Database, run: string, view: View): Clustering | undefined {
  const row = db.get<{ clustering: string }>(
    'SELECT clustering FROM trees WHERE run_id = ? AND view = ?',
    run,
    viewKey(view),
  );
  return row && JSON.parse(row.clustering);
}

export function finishRun(
  db: Database,
  run: string,
  measurement: Measurement,
  view: View,
  clustering: Clustering,
): void {
  const [kind, { values }] =
    'errors' in measurement ? ['errors', measurement.errors] : ['distances', measurement.distances];
  db.write(() => {
    db.run('INSERT OR IGNORE INTO matrices VALUES (?, ?, ?)', run, kind, bytesOf(values));
    saveClustering(db, run, view, clustering);
    setStatus(db, run, 'finished');
  });
}

export const independentSamples = (db: Database, run: string): number[] =>
  db
    .all<{ count: number }>(
      'SELECT independent_samples AS count FROM run_languages WHERE run_id = ? ORDER BY position',
      run,
    )
    .map(({ count }) => count);

export function loadMeasurement(db: Database, { run, languages }: Run): Measurement {
  const { kind, cells } = db.get<{ kind: string; cells: Buffer }>(
    'SELECT kind, cells FROM matrices WHERE run_id = ?',
    run,
  )!;
  const matrix = {
    labels: languages.map(({ label }) => label),
    values: new Float64Array(new Uint8Array(cells).buffer),
  };
  return kind === 'errors'
    ? { errors: { ...matrix, independent: independentSamples(db, run) } }
    : { distances: matrix as DistanceMatrix };
}
