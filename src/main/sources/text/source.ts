import { setImmediate as breathe } from 'node:timers/promises';
import {
  errorMatrix,
  type ErrorDistance,
  type ErrorMatrix,
} from '../../../shared/analysis/matrices/error-distance.ts';
import { InputError } from '../../../shared/errors.ts';
import { displayNames } from '../../../shared/languages.ts';
import type { Tests } from '../../../shared/runs/tests.ts';
import { poorLearning } from '../../../shared/sources/text/failure.ts';
import type { TextMethod } from '../../../shared/sources/text/method.ts';
import { MOST_LANGUAGES_WITH_NETWORKS, pairsOf } from '../../../shared/supplements/networks.ts';
import { RunNetworks } from '../../library/networks.ts';
import { independentSamples, saveMatrix } from '../../library/results.ts';
import { setTrainers } from '../../library/runs.ts';
import type { MainSource } from '../source.ts';
import { textContribution } from './contribution.ts';
import { frequenciesOf } from './runs.ts';
import { repeatedTraining, startText } from './start.ts';
import { checkTraining, trainRun } from './train.ts';

export const textSource: MainSource<TextMethod> = {
  async measure(context, run, work) {
    const { db } = context;
    const networks = new RunNetworks(db, run, run.method);
    await trainRun(context, run, networks, work);
    const { labels, values } = networks.errors();
    checkTraining(context, run, { labels, values });
    db.write(() => {
      setTrainers(db, run.run, networks.trainers());
      saveMatrix(db, run.run, { errors: errorMatrix(labels, values, independentSamples(db, run.run)) });
    });
  },

  async test({ db, compute }, run, { measurement, view, tree, wanted }, { signal }) {
    if (wanted.bootstrap && run.method.imported)
      throw new InputError(
        'The run came from a supplement, which has resampled text only for the view that it was saved in.',
      );
    const common = {
      errors: (measurement as { errors: ErrorMatrix }).errors,
      distance: view.distance as ErrorDistance,
      linkage: view.linkage,
      seed: run.seed,
    };
    const tests: Tests = {};
    if (wanted.letters) {
      const plan = { ...common, frequencies: frequenciesOf(db, run), replicates: wanted.letters };
      tests.letters = await compute.run('resampleLetters', { plan, tree }, { signal });
    }
    if (wanted.bootstrap) {
      const plan = {
        ...common,
        blocks: new RunNetworks(db, run, run.method).blockErrors(),
        replicates: wanted.bootstrap,
      };
      tests.bootstrap = await compute.run('resampleText', { plan, tree }, { signal });
    }
    return tests;
  },

  flaw(db, run, measurement) {
    // A supplement without its texts has no letters to count.
    if (!('errors' in measurement) || run.languages.some(({ corpus }) => corpus === null)) return undefined;
    return poorLearning(
      { ...measurement.errors, labels: displayNames(run.languages) },
      frequenciesOf(db, run).shares,
      run.method.network,
    );
  },

  async trainings(db, run) {
    if (run.size > MOST_LANGUAGES_WITH_NETWORKS) return undefined;
    const networks = new RunNetworks(db, run, run.method);
    const trainings = [];
    for (const [a, b] of pairsOf(run.size)) trainings.push(await breathe(networks.ofPair(a, b)));
    return trainings;
  },

  contribution: textContribution,
  document: null,

  repeat: async (context, queue, { manifest: { method }, corpora, start, ...choices }) =>
    startText(context, queue, {
      ...start,
      ...(await repeatedTraining(context, method, choices)),
      distance: start.distance as ErrorDistance,
      corpora,
      support: method.letters ?? 0,
      bootstrap: method.bootstrap,
    }),
};
