import { InputError } from '../../shared/errors.ts';
import type { TextRun } from '../../shared/runs/run.ts';
import { checkSupport, supports, type EngineName } from '../../shared/sources/text/engines.ts';
import { networkCount, type NetworkSettings } from '../../shared/sources/text/settings.ts';
import type { Recipe } from '../compute/slurm/job.ts';
import type { Database } from '../library/database.ts';
import { RunNetworks } from '../library/networks.ts';
import { setProgress } from '../library/runs.ts';

export const recipeOf = ({ method: { engine, alphabet, network }, seed, languages }: TextRun): Recipe => ({
  engine,
  alphabet,
  settings: network,
  seed,
  texts: languages.map(({ label, hash }) => ({ label, hash: hash! })),
});

/** This computer's hardware says nothing of a cluster's, so `auto` is the engine that every node has. */
export function slurmEngine(wanted: EngineName | 'auto', settings: NetworkSettings): EngineName {
  const engine = wanted !== 'auto' ? wanted : supports('simd', settings) ? 'simd' : 'tensorflow';
  checkSupport(engine, settings);
  if (engine !== 'tensorflow') return engine;
  throw new InputError(
    "A cluster job can't carry TensorFlow. Start the run on the processor or the graphics card engine, " +
      'without ReLU, a second hidden layer or Adam.',
  );
}

/** Sets a run's progress by the networks that the library has, and returns how many it lacks. */
export function countMissing(db: Database, run: TextRun): number {
  const missing = new RunNetworks(db, run, run.method).pending().length;
  const progress = 1 - missing / networkCount(run.size, run.method.network);
  setProgress(db, run.run, { progress, seconds: run.seconds, secondsLeft: null });
  return missing;
}
