import { ERROR_DISTANCES } from '../../analysis/matrices/error-distance.ts';
import { TREE_METHODS } from '../../analysis/trees/tree-methods.ts';
import { applying } from '../../reporting/prose.ts';
import { REFERENCES } from '../../reporting/references.ts';
import { formatCount } from '../../wording.ts';
import { DISTANCES } from '../distances.ts';
import type { Source } from '../source.ts';
import { lettersTest, networkSentences, SCRIPT_CAVEAT, trainingSettings } from './describe.ts';
import { usualSupport, type TextMethod } from './method.ts';
import { departuresFromPaper } from './settings.ts';

export const textSource: Source<TextMethod> = {
  title: 'texts',
  hasTree: true,
  inputs: () => ({ kind: 'texts', part: 'letters' }),
  measures: () => 'errors',
  distances: () => ERROR_DISTANCES,
  tests: {
    letters: {
      ...lettersTest(
        "each pair's d′ was scaled as the weights scale the root of the χ² distance between its letter frequencies, without retraining",
      ),
      replicates: (languages) => usualSupport('network', languages),
    },
    bootstrap: {
      title: 'resampled text',
      replicate: 'text resampling',
      describe: (cite) =>
        `The text was resampled${cite(REFERENCES.bootstrap)} by drawing each language's blocks of test samples with replacement, without retraining.`,
    },
  },
  support: 'letters',
  trainings: ({ network }, { size }) => ({ settings: network, count: (size * (size - 1)) / 2 }),

  describe: ({ network: { samples, sampling, length }, preset }) =>
    `${formatCount(samples)} ${sampling} of ${length} letters a language, ${preset} preset`,
  settings: trainingSettings,
  methods: (method, run, cite) => networkSentences(run, method, cite),
  caveats: (_, { measurement }) => [measurement.flaw, SCRIPT_CAVEAT],
  fidelity: ({ network }, { distance, linkage }) => ({
    authors: 'Mariano, Parisi & Pascazio',
    departures: applying([
      ...departuresFromPaper(network),
      distance !== 'inverse' && `distance ${DISTANCES[distance!].title}`,
      linkage !== 'average' && TREE_METHODS[linkage].title,
    ]),
  }),
};
