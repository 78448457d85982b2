import { stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { isResultFile } from '../../../shared/slurm/state.ts';
import { InputError } from '../../../shared/errors.ts';
import { listSome, plural } from '../../../shared/wording.ts';
import { inFile } from '../../file-errors.ts';
import type { InputFile } from '../reading/files.ts';
import type { NetworkResult } from '../training/protocol.ts';
import { RESULTS, runHash, type Recipe } from './job.ts';
import { namesIn, readResults, resultOf } from './results.ts';

/** Few enough that storing them never holds up the window. */
const BATCH = 500;

export interface CollectionJob {
  recipe: Recipe;
  /** Job folders, results folders or single files. */
  from: InputFile[];
  /** The packed ids of the networks that the library lacks. */
  pending: Uint32Array;
}

export interface CollectedNetworks {
  device: string;
  results: NetworkResult[];
}

async function resultFiles({ path, name }: InputFile): Promise<InputFile[]> {
  if (!(await stat(path)).isDirectory()) return isResultFile(basename(name)) ? [{ path, name }] : [];
  const names = await namesIn(path);
  const inside = (entry: string): InputFile => ({ path: join(path, entry), name: join(name, entry) });
  // Copying a results folder onto another often puts it inside.
  const deeper = names.includes(RESULTS) ? await resultFiles(inside(RESULTS)) : [];
  return [...names.filter(isResultFile).sort().map(inside), ...deeper];
}

/** Tells of each wanted network once, and returns notes on what it passed over. */
export async function collect(
  { recipe, from, pending }: CollectionJob,
  tell: (networks: CollectedNetworks) => void,
): Promise<string[]> {
  const files = (await Promise.all(from.map((file) => inFile(file.name, () => resultFiles(file))))).flat();
  const hash = runHash(recipe);
  const wanted = new Uint8Array(pending.reduce((most, id) => Math.max(most, id), 0) + 1);
  for (const id of pending) wanted[id] = 1;
  const found = { whole: [] as string[], damaged: [] as string[], foreign: [] as string[] };
  for (const { path, name } of files) {
    let batch: CollectedNetworks | undefined;
    const verdict = await inFile(name, () =>
      readResults(path, hash, (id, record, device) => {
        if (!wanted[id]) return;
        wanted[id] = 0;
        batch ??= { device, results: [] };
        if (batch.results.push(resultOf(record, recipe)) < BATCH) return;
        tell(batch);
        batch = undefined;
      }),
    );
    if (batch) tell(batch);
    found[verdict].push(name);
  }
  const { damaged, foreign } = found;
  if (foreign.length > 0 && foreign.length === files.length) {
    throw new InputError(
      `${listSome(foreign, 1)}: These results are of another run, with other texts, settings or seed. Nothing was collected.`,
    );
  }
  const some = (names: string[]): string =>
    `${plural(names.length, 'file')} (${listSome(
      names.map((name) => basename(name)),
      2,
    )})`;
  return [
    files.length === 0 && 'There are no results there yet.',
    foreign.length > 0 && `Passed over ${some(foreign)} of another run.`,
    damaged.length > 0 && `Took only the whole networks from ${some(damaged)}, cut short or damaged.`,
  ].filter((note) => note !== false);
}
