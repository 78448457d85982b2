import type { Handlers } from '../../shared/api/contract.ts';
import { InputError } from '../../shared/errors.ts';
import { isActive } from '../../shared/runs/run.ts';
import type { JobPlace } from '../compute/jobs/slurm.ts';
import { hasSlurm } from '../compute/slurm/scheduler.ts';
import type { Context } from '../context.ts';
import { setStatus } from '../library/runs.ts';
import { findJob } from '../library/slurm-jobs.ts';
import type { RunQueue } from '../runs/queue.ts';
import { textRun } from '../sources/text/runs.ts';
import { createTextRun } from '../sources/text/start.ts';
import { collectNetworks } from './collect.ts';
import { countMissing, recipeOf, slurmEngine } from './runs.ts';
import { nodeAddress, writeJob } from './write.ts';

export function slurmHandlers(context: Context, queue: RunQueue): Handlers<`slurm.${string}`> {
  const { db, compute, uploads } = context;

  function placeOf(id: string, given?: string): JobPlace {
    const run = textRun(db, id);
    const folder = given ?? findJob(db, run.run).folder;
    if (!folder) throw new InputError(`Run ${run.run.slice(0, 8)} has no cluster job yet.`);
    return { folder, recipe: recipeOf(run) };
  }

  function hold(create: () => string): string {
    return db.write(() => {
      const run = create();
      setStatus(db, run, 'paused');
      countMissing(db, textRun(db, run));
      return run;
    });
  }

  return {
    'slurm.startText': async (request) =>
      queue.get(await createTextRun(context, request, { pickEngine: slurmEngine, admit: hold })),
    'slurm.get': async ({ run }) => ({
      ...findJob(db, queue.get(run).run),
      slurm: await hasSlurm(),
      nodeAddress: nodeAddress(db),
    }),
    async 'slurm.write'(request) {
      await writeJob(context, queue, request);
      return compute.run('jobState', placeOf(request.run));
    },
    'slurm.submit': ({ run }) => compute.run('submitJob', placeOf(run)),
    'slurm.state': ({ run, folder }) =>
      compute.run('jobState', placeOf(run, folder && uploads.locate(folder).path)),
    'slurm.cancel': ({ run }) => compute.run('cancelJob', placeOf(run)),
    async 'slurm.collect'(request) {
      const run = textRun(db, request.run);
      if (run.status === 'finished') return { added: 0, missing: 0, notes: [] };
      const from =
        request.from?.map((file) => uploads.locate(file)) ??
        [placeOf(run.run).folder].map((path) => ({ path, name: path }));
      const collection = await collectNetworks(context, run, from);
      queue.noticeAbandoned();
      if (collection.missing === 0 && !isActive(queue.get(run.run).status)) queue.resume(run.run);
      return collection;
    },
  };
}
