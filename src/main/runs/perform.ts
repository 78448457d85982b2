import { availableParallelism } from 'node:os';
import { errorMatrix } from '../../shared/matrices/error-distance.ts';
import type { Run, TextMethod } from '../../shared/runs/run.ts';
import { networkCount } from '../../shared/text/settings.ts';
import type { Context } from '../context.ts';
import { loadContent } from '../library/contents.ts';
import { RunNetworks } from '../library/networks.ts';
import { finishRun, independentSamples } from '../library/results.ts';
import { setTrainers } from '../library/runs.ts';
import { progressKeeper } from './progress.ts';

/** Trains whichever of a run's networks the library lacks, saving each as it comes. */
async function train(
  { db, compute }: Context,
  run: Run,
  method: TextMethod,
  signal: AbortSignal,
  threads: number,
): Promise<RunNetworks> {
  const { network: settings, alphabet, engine } = method;
  const networks = new RunNetworks(db, run, method);
  const pending = networks.pending();
  if (pending.length === 0) return networks;
  const texts = run.languages.map(({ label, hash }) => ({
    label,
    hash: hash!,
    bytes: loadContent(db, hash!),
  }));
  const keepProgress = progressKeeper(db, run, 1 - pending.length / networkCount(run.size, settings));
  await compute.run(
    'train',
    { engine, threads, texts, alphabet, settings, seed: run.seed, pending },
    {
      signal,
      onNews: ({ trainer, results, share }) =>
        db.write(() => {
          networks.save(trainer, results);
          keepProgress(share);
        }),
    },
  );
  return networks;
}

/** Does what is left of a run, and finishes it. */
export async function performRun(
  context: Context,
  run: Run,
  signal: AbortSignal,
  threads = availableParallelism(),
): Promise<void> {
  const { db, compute } = context;
  if (run.method.source !== 'text') return;
  const networks = await train(context, run, run.method, signal, threads);
  const { labels, values } = networks.errors();
  const measurement = { errors: errorMatrix(labels, values, independentSamples(db, run.run)) };
  const clustering = await compute.run('cluster', { measurement, view: run.view }, { signal });
  db.write(() => {
    setTrainers(db, run.run, networks.trainers());
    finishRun(db, run.run, measurement, run.view, clustering);
  });
}
