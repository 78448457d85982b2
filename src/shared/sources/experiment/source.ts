import type { Sentences } from '../../reporting/prose.ts';
import { formatCount, plural } from '../../wording.ts';
import type { Circumstances, Source } from '../source.ts';
import { networkSentences, trainingSettings } from '../text/describe.ts';
import { conditionsOf, EXPERIMENTS } from './experiments.ts';
import type { ExperimentMethod } from './method.ts';

function experimentSentences(
  { seed }: Circumstances,
  { kind, network, repetitions }: ExperimentMethod,
): Sentences {
  const steps = [...new Set(conditionsOf(kind, network, seed, repetitions).map(({ x }) => x))];
  return [
    kind === 'length' &&
      `This was done for samples of ${steps.join(', ')} letters. A power law e = A × n^γ was fitted to all but the last by least squares on the logarithms, and tested on the last.`,
    kind === 'scrambling' &&
      `This was done with each sample cut into cells of ${steps.join(', ')} letters, which were shuffled, in ${plural(repetitions, 'repetition')} for each size.`,
    steps.length === 1 &&
      kind !== 'scrambling' &&
      'The validation error in each direction was recorded after every epoch.',
    `Error bars are standard deviations over the ${repetitions > 1 ? 'repetitions' : 'networks'}.`,
  ];
}

/** It has a figure and no tree. */
export const experimentSource: Source<ExperimentMethod> = {
  title: 'text experiments',
  hasTree: false,
  inputs: ({ kind }) => ({ kind: 'texts', part: 'letters', halved: kind === 'control' }),
  measures: () => 'errors',
  distances: () => [],
  tests: {},
  support: null,
  trainings: ({ kind, network, repetitions }, { seed }) => ({
    settings: network,
    count: conditionsOf(kind, network, seed, repetitions).length,
  }),

  describe: ({ kind, network, preset }) =>
    `${EXPERIMENTS[kind][0]}: ${formatCount(network.samples)} ${network.sampling} a language, ${preset} preset`,
  settings: trainingSettings,
  methods: (method, run, cite) => [
    ...networkSentences(run, method, cite, method.kind),
    ...experimentSentences(run, method),
  ],
  caveats: () => [],
};
