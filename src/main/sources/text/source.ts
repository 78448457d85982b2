import { setImmediate as breathe } from 'node:timers/promises';
import {
  errorMatrix,
  type ErrorDistance,
  type ErrorMatrix,
} from '../../../shared/analysis/matrices/error-distance.ts';
import { InputError } from '../../../shared/errors.ts';
import type { TextMethod } from '../../../shared/sources/text/method.ts';
import { MOST_LANGUAGES_WITH_NETWORKS, pairsOf } from '../../../shared/supplements/networks.ts';
import { RunNetworks } from '../../library/networks.ts';
import { independentSamples, saveMatrix } from '../../library/results.ts';
import { setTrainers } from '../../library/runs.ts';
import type { MainSource } from '../source.ts';
import { repeatedTraining, startText } from './start.ts';
import { trainRun } from './train.ts';

export const textSource: MainSource<TextMethod> = {
  async measure(context, run, work) {
    const { db } = context;
    const networks = new RunNetworks(db, run, run.method);
    await trainRun(context, run, networks, work);
    const { labels, values } = networks.errors();
    db.write(() => {
      setTrainers(db, run.run, networks.trainers());
      saveMatrix(db, run.run, { errors: errorMatrix(labels, values, independentSamples(db, run.run)) });
    });
  },

  async test({ db, compute }, run, { measurement, view, tree, wanted }, { signal }) {
    if (run.method.imported)
      throw new InputError(
        'The run came from a supplement, which has resampled text only for the view that it was saved in.',
      );
    const plan = {
      errors: (measurement as { errors: ErrorMatrix }).errors,
      blocks: new RunNetworks(db, run, run.method).blockErrors(),
      distance: view.distance as ErrorDistance,
      linkage: view.linkage,
      seed: run.seed,
      replicates: wanted.bootstrap!,
    };
    return { bootstrap: await compute.run('resampleText', { plan, tree }, { signal }) };
  },

  async trainings(db, run) {
    if (run.size > MOST_LANGUAGES_WITH_NETWORKS) return undefined;
    const networks = new RunNetworks(db, run, run.method);
    const trainings = [];
    for (const [a, b] of pairsOf(run.size)) trainings.push(await breathe(networks.ofPair(a, b)));
    return trainings;
  },

  document: null,

  repeat: async (context, queue, { manifest: { method }, corpora, start, ...choices }) =>
    startText(context, queue, {
      ...start,
      ...(await repeatedTraining(context, method, choices)),
      distance: start.distance as ErrorDistance,
      corpora,
      bootstrap: method.bootstrap,
    }),
};
