import type { CheckedRequest } from '../../shared/api/contract.ts';
import { InputError, settle } from '../../shared/errors.ts';
import type { Result } from '../../shared/runs/result.ts';
import { distancesFor, type Run } from '../../shared/runs/run.ts';
import type { Context } from '../context.ts';
import { loadClustering, loadMeasurement, saveClustering } from '../library/results.ts';
import { getRun } from '../library/runs.ts';

/** A finished run under its own view or another. Each tree is derived once. */
export async function resultOf(
  { db, compute }: Context,
  request: CheckedRequest<'runs.result'>,
): Promise<{ run: Run; result: Result }> {
  const run = getRun(db, request.run);
  if (run.status !== 'finished')
    throw new InputError(`Run ${run.run} has no result yet: it is ${run.status}.`);
  const possible = distancesFor(run.method);
  if (request.distance && !possible.includes(request.distance)) {
    throw new InputError(
      `This run has no ${request.distance} distance${possible.length ? `, only ${possible.join(', ')}` : ''}.`,
    );
  }
  const view = {
    distance: request.distance ?? run.view.distance,
    linkage: request.linkage ?? run.view.linkage,
  };
  const measurement = loadMeasurement(db, run);
  const stored = loadClustering(db, run.run, view);
  const clustering = stored ?? (await compute.run('cluster', { measurement, view }));
  // A tree that can't be saved can still be shown.
  if (!stored) await settle(() => saveClustering(db, run.run, view, clustering));
  return { run, result: { ...clustering, measurement, view } };
}
