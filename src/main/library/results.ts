import type { DistanceMatrix } from '../../shared/analysis/matrices/matrix.ts';
import type { Measurement } from '../../shared/runs/measurement.ts';
import type { Clustering } from '../../shared/runs/result.ts';
import type { Imported, Run, View } from '../../shared/runs/run.ts';
import type { Manifest } from '../../shared/supplements/manifest.ts';
import { pivotValues } from '../../shared/sources/syntax/pivot.ts';
import { loadContent } from './contents.ts';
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
  const keep = (kind: string, values: Float64Array): unknown =>
    db.run('INSERT OR IGNORE INTO matrices VALUES (?, ?, ?)', run, kind, bytesOf(values));
  db.write(() => {
    // A table is kept as an input, and is far smaller than its distances.
    if ('errors' in measurement) keep('errors', measurement.errors.values);
    if ('distances' in measurement) keep('distances', measurement.distances.values);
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

export function loadMeasurement(db: Database, { run, languages, method }: Run): Measurement {
  if (method.source === 'syntax' && !method.imported?.onlyDistance) {
    const table = JSON.parse(loadContent(db, method.table.hash).toString());
    return { table, pivot: pivotValues(method.pivot, table) };
  }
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

export const importedManifest = (db: Database, { manifest }: Imported): Manifest =>
  JSON.parse(loadContent(db, manifest).toString());
