import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { CheckedRequest } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { settleResources } from '../../shared/slurm/resources.ts';
import type { InputFile } from '../compute/reading/files.ts';
import type { Context } from '../context.ts';
import { inFile } from '../file-errors.ts';
import type { Database } from '../library/database.ts';
import { RunNetworks } from '../library/networks.ts';
import { findJob, recordJob } from '../library/slurm-jobs.ts';
import { withTextFiles } from '../library/text-files.ts';
import type { RunQueue } from '../runs/queue.ts';
import { textRun } from '../sources/text/runs.ts';
import { writeWhole } from '../whole-file.ts';
import { collectNetworks } from './collect.ts';
import { recipeOf, slurmEngine } from './runs.ts';

const NODE_ADDRESS = 'https://nodejs.org/dist/v24.18.1/node-v24.18.1-linux-x64.tar.gz';

/** A window can't name a folder, so its jobs go beside the library. */
const jobsFolder = (db: Database): string => join(dirname(db.file), 'cluster-jobs');

/** Off Linux, the archive that the user last gave. */
function keptNode(db: Database): InputFile | undefined {
  const path = join(jobsFolder(db), 'node-linux.tar.gz');
  return process.platform === 'linux' ? undefined : { path, name: path };
}

export function nodeAddress(db: Database): string | null {
  const kept = keptNode(db);
  return kept && !existsSync(kept.path) ? NODE_ADDRESS : null;
}

export async function writeJob(
  context: Context,
  queue: RunQueue,
  request: CheckedRequest<'slurm.write'>,
): Promise<void> {
  const { db, compute, uploads } = context;
  const run = textRun(db, request.run);
  const { engine, network } = run.method;
  if (run.status === 'finished') throw new InputError('The run is finished, so there is nothing to train.');
  slurmEngine(engine, network);
  if (request.resources.gpu && engine !== 'webgpu')
    throw new InputError(
      'This run trains on processors. For graphics cards, start it with the webgpu engine.',
    );
  const node = request.node && uploads.locate(request.node);
  if (!node && nodeAddress(db))
    throw new InputError(`A job needs Node for Linux. Download ${NODE_ADDRESS} and choose it.`, {
      flags: '--node FILE',
    });

  const earlier = findJob(db, run.run).folder;
  const folder = request.folder
    ? resolve(uploads.locate(request.folder).path)
    : (earlier ?? join(jobsFolder(db), `stammbaum-${run.run.slice(0, 8)}`));
  for (const path of new Set([folder, earlier ?? folder])) {
    const found = await compute.run('inspectJobFolder', { folder: path, run: run.run });
    if (path === folder && found === 'other')
      throw new InputError(
        `${folder}: It is not empty, and not this run's job. Move it away, or choose another folder.`,
        { flags: '--to FOLDER' },
      );
    if (path === folder && found === 'job' && !request.replace)
      throw new InputError(`${folder} has this run's job already. Add --force to write it again.`);
    if (found === 'job') await collectNetworks(context, run, [{ path, name: path }]);
  }

  const pending = new RunNetworks(db, run, run.method).pending();
  if (pending.length === 0)
    throw new InputError('The library has every network of this run already. Resume the run to finish it.');
  const recipe = recipeOf(run);
  const kept = keptNode(db);
  await withTextFiles(db, recipe.texts, (letters) =>
    compute.run('writeJob', {
      run: run.run,
      title: run.name,
      recipe,
      letters,
      pending,
      resources: settleResources(request.resources, run.method, pending.length),
      folder,
      node: node ?? kept,
    }),
  );
  recordJob(db, run.run, folder, request.resources);
  queue.stop(run.run, 'paused');
  if (node && kept) await writeWhole(kept.path, await inFile(node.name, () => readFile(node.path)));
}
