import { errorMatrix, type ErrorDistance } from '../../shared/analysis/matrices/error-distance.ts';
import type { TableMeasurement } from '../../shared/runs/measurement.ts';
import type { Run, SyntaxMethod, TextRun } from '../../shared/runs/run.ts';
import type { SyntaxDistance } from '../../shared/sources/syntax/distances.ts';
import type { Context } from '../context.ts';
import { RunNetworks } from '../library/networks.ts';
import { finishRun, independentSamples, loadMeasurement } from '../library/results.ts';
import { setTrainers } from '../library/runs.ts';
import { performExperiment } from './experiments.ts';
import { threadsOr } from './hardware.ts';
import { progressKeeper } from './progress.ts';
import { trainRun } from './train.ts';

async function performText(
  context: Context,
  run: TextRun,
  signal: AbortSignal,
  threads: number,
): Promise<void> {
  const { db, compute } = context;
  const networks = new RunNetworks(db, run, run.method);
  await trainRun(context, run, networks, { signal, threads });
  const { labels, values } = networks.errors();
  const measurement = { errors: errorMatrix(labels, values, independentSamples(db, run.run)) };
  const { view, seed, method } = run;
  const plan = {
    ...measurement,
    ...view,
    distance: view.distance as ErrorDistance,
    seed,
    replicates: method.bootstrap,
  };
  const clustering = await (plan.replicates
    ? compute.run('resampleText', { ...plan, blocks: networks.blockErrors() }, { signal })
    : compute.run('cluster', { measurement, view }, { signal }));
  db.write(() => {
    setTrainers(db, run.run, networks.trainers());
    finishRun(db, run.run, measurement, run.view, clustering);
  });
}

/** Resampling keeps nothing until it is done: after a pause it starts again, and draws the same. */
async function performSyntax(
  { db, compute }: Context,
  run: Run & { method: SyntaxMethod },
  signal: AbortSignal,
): Promise<void> {
  const { view, seed, method } = run;
  const measurement = loadMeasurement(db, run) as TableMeasurement;
  const plan = {
    ...measurement,
    ...view,
    distance: view.distance as SyntaxDistance,
    seed,
    pivots: method.pivots,
    bootstrap: method.bootstrap,
  };
  const clustering = await compute.run('resample', plan, { signal, onNews: progressKeeper(db, run, 0) });
  finishRun(db, run.run, measurement, view, clustering);
}

/** Does what is left of a run, and finishes it. */
export async function performRun(
  context: Context,
  run: Run,
  signal: AbortSignal,
  threads?: number,
): Promise<void> {
  const { method } = run;
  if (method.source === 'text') await performText(context, { ...run, method }, signal, threadsOr(threads));
  if (method.source === 'experiment')
    await performExperiment(context, run, method, signal, threadsOr(threads));
  if (method.source === 'syntax') await performSyntax(context, { ...run, method }, signal);
}
