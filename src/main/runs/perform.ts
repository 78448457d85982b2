import { errorMatrix } from '../../shared/matrices/error-distance.ts';
import type { Run } from '../../shared/runs/run.ts';
import type { Context } from '../context.ts';
import { RunNetworks } from '../library/networks.ts';
import { finishRun, independentSamples } from '../library/results.ts';
import { setTrainers } from '../library/runs.ts';
import { threadsOr } from './hardware.ts';
import { trainRun } from './train.ts';

/** Does what is left of a run, and finishes it. */
export async function performRun(
  context: Context,
  run: Run,
  signal: AbortSignal,
  threads?: number,
): Promise<void> {
  const { db, compute } = context;
  const { method } = run;
  if (method.source !== 'text') return;
  const networks = new RunNetworks(db, run, method);
  await trainRun(context, { ...run, method }, networks, { signal, threads: threadsOr(threads) });
  const { labels, values } = networks.errors();
  const measurement = { errors: errorMatrix(labels, values, independentSamples(db, run.run)) };
  const clustering = await compute.run('cluster', { measurement, view: run.view }, { signal });
  db.write(() => {
    setTrainers(db, run.run, networks.trainers());
    finishRun(db, run.run, measurement, run.view, clustering);
  });
}
