import type { Collection } from '../../shared/slurm/state.ts';
import type { InputFile } from '../compute/reading/files.ts';
import type { Context } from '../context.ts';
import { RunNetworks } from '../library/networks.ts';
import { countMissing, recipeOf } from './runs.ts';
import type { TextRun } from '../../shared/runs/run.ts';

/** Networks are stored as they come, so a collection that is cut short keeps what it has read. */
export async function collectNetworks(
  { db, compute }: Context,
  run: TextRun,
  from: InputFile[],
): Promise<Collection> {
  const networks = new RunNetworks(db, run, run.method);
  const pending = networks.pending();
  const notes = await compute.run(
    'collectJob',
    { recipe: recipeOf(run), from, pending },
    {
      onNews: ({ device, results }) =>
        networks.save({ engine: run.method.engine, device: `${device}, in a cluster` }, results),
    },
  );
  const missing = countMissing(db, run);
  return { added: pending.length - missing, missing, notes };
}
