import type { CheckedRequest } from '../../shared/api/contract.ts';
import { InputError, settle } from '../../shared/errors.ts';
import { findLanguage } from '../../shared/languages.ts';
import { rootedTree, type Result } from '../../shared/runs/result.ts';
import { distancesFor, type Run, type View } from '../../shared/runs/run.ts';

import type { Context } from '../context.ts';
import { loadClustering, loadMeasurement, saveClustering } from '../library/results.ts';
import { getRun } from '../library/runs.ts';

function viewOf(run: Run, request: CheckedRequest<'runs.result'>): View {
  const possible = distancesFor(run.method);
  if (request.distance && !possible.includes(request.distance)) {
    throw new InputError(
      `This run has no ${request.distance} distance${possible.length ? `, only ${possible.join(', ')}` : ''}.`,
    );
  }
  const linkage = request.linkage ?? run.view.linkage;
  if (request.outgroup && linkage !== 'nj')
    throw new InputError('Only a neighbour-joining tree can be rooted at an outgroup.', {
      flags: '--tree nj',
    });
  const outgroup = (request.outgroup ?? (request.linkage ? undefined : run.view.outgroup))?.map(
    (wanted) => findLanguage(run.languages, wanted, 'outgroup').label,
  );
  return { distance: request.distance ?? run.view.distance, linkage, outgroup };
}

/** A finished run under its own view or another. Each tree is derived once. */
export async function resultOf(
  { db, compute }: Context,
  request: CheckedRequest<'runs.result'>,
): Promise<{ run: Run; result: Result }> {
  const run = getRun(db, request.run);
  if (run.status !== 'finished')
    throw new InputError(`Run ${run.run} has no result yet: it is ${run.status}.`);
  if (run.method.source === 'experiment')
    throw new InputError(`Run ${run.run} is an experiment, and has no tree.`);
  const view = viewOf(run, request);
  const measurement = loadMeasurement(db, run);
  const stored = loadClustering(db, run.run, view);
  const clustering = stored ?? (await compute.run('cluster', { measurement, view }));
  // A tree that can't be saved can still be shown.
  if (!stored) await settle(() => saveClustering(db, run.run, view, clustering));
  const result = { ...clustering, measurement, view };
  // An outgroup that is no clade is refused here, and not in the middle of a figure.
  if (view.outgroup) rootedTree(result);
  return { run, result };
}
