import { hash } from 'node:crypto';
import type { DistanceMatrix } from '../../shared/analysis/matrices/matrix.ts';
import { range } from '../../shared/arrays.ts';
import type { MeasuredMatrix } from '../../shared/runs/measurement.ts';
import type { TestedClustering } from '../../shared/runs/result.ts';
import type { Imported, Run } from '../../shared/runs/run.ts';
import type { View } from '../../shared/runs/view.ts';
import { upgraded, type Manifest } from '../../shared/supplements/manifest.ts';
import { loadContent, storeContent } from './contents.ts';
import { bytesOf, type Database } from './database.ts';

/** The root and the cut change neither the trees nor their tests. */
const viewKey = ({ distance, linkage }: View): string => JSON.stringify({ distance, linkage });

export function saveClustering(
  db: Database,
  run: string,
  view: View,
  { tree, joined, cophenetic, support }: TestedClustering,
): void {
  db.run(
    'INSERT OR REPLACE INTO trees VALUES (?, ?, ?)',
    run,
    viewKey(view),
    JSON.stringify({ tree, joined, cophenetic, support }),
  );
}

export function loadClustering(db: Database, run: string, view: View): TestedClustering | undefined {
  const row = db.get<{ clustering: string }>(
    'SELECT clustering FROM trees WHERE run_id = ? AND view = ?',
    run,
    viewKey(view),
  );
  return row && JSON.parse(row.clustering);
}

/** SQLite copies a value twice as it writes it, and a matrix may have 200 MB. */
const PART = 2 ** 23;

/** The last large matrix that was hashed or loaded, for as long as something else holds it. */
let latest: { db: Database; hash: string; values: WeakRef<Float64Array> } | undefined;

/** A matrix never changes, so it is hashed once. */
export function hashOfMatrix(db: Database, values: Float64Array): string {
  if (latest?.db === db && latest.values.deref() === values) return latest.hash;
  const found = hash('sha256', bytesOf(values));
  remember(db, found, values);
  return found;
}

function remember(db: Database, hash: string, values: Float64Array): Float64Array {
  if (values.byteLength > PART) latest = { db, hash, values: new WeakRef(values) };
  return values;
}

function loadValues(db: Database, hash: string): Float64Array {
  const known = latest?.db === db && latest.hash === hash && latest.values.deref();
  if (known) return known;
  const bytes = loadContent(db, hash);
  const isWhole = bytes.length === bytes.buffer.byteLength;
  return remember(db, hash, new Float64Array(isWhole ? bytes.buffer : new Uint8Array(bytes).buffer));
}

export function saveMatrix(db: Database, run: string, measurement: MeasuredMatrix): void {
  const [kind, { values }] =
    'errors' in measurement ? ['errors', measurement.errors] : ['distances', measurement.distances];
  const bytes = bytesOf(values);
  const parts = range(Math.ceil(bytes.length / PART)).map((k) => bytes.subarray(k * PART, (k + 1) * PART));
  const content = { hash: hashOfMatrix(db, values), compression: null, parts };
  db.write(() =>
    db.run('INSERT OR REPLACE INTO matrices VALUES (?, ?, ?)', run, kind, storeContent(db, content)),
  );
}

export const hasMatrix = (db: Database, run: string): boolean =>
  db.get('SELECT 1 FROM matrices WHERE run_id = ?', run) !== undefined;

export const independentSamples = (db: Database, run: string): number[] =>
  db
    .all<{ count: number }>(
      'SELECT independent_samples AS count FROM run_languages WHERE run_id = ? ORDER BY position',
      run,
    )
    .map(({ count }) => count);

export function loadMatrix(db: Database, { run, languages }: Run): MeasuredMatrix {
  const { kind, cells } = db.get<{ kind: string; cells: string }>(
    'SELECT kind, hash AS cells FROM matrices JOIN contents ON id = content_id WHERE run_id = ?',
    run,
  )!;
  const matrix = {
    labels: languages.map(({ label }) => label),
    values: loadValues(db, cells),
  };
  return kind === 'errors'
    ? { errors: { ...matrix, independent: independentSamples(db, run) } }
    : { distances: matrix as DistanceMatrix };
}

export const importedManifest = (db: Database, { manifest }: Imported): Manifest =>
  upgraded(JSON.parse(loadContent(db, manifest).toString()));
