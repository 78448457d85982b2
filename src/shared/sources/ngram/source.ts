import { REFERENCES } from '../../reporting/references.ts';
import type { Source } from '../source.ts';
import { SCRIPT_CAVEAT, textsSentence } from '../text/describe.ts';
import type { NgramMethod } from './method.ts';

export const ngramSource: Source<NgramMethod> = {
  title: 'n-grams',
  hasTree: true,
  inputs: () => ({ kind: 'texts', part: 'text' }),
  measures: () => 'distances',
  distances: () => [],
  tests: {},
  support: null,

  describe: ({ lengths }) =>
    `Bhattacharyya distances of ${[...new Set(lengths)].join(' to ')}-letter n-grams within words`,
  settings: ({ lengths }) => ({ 'N-gram lengths': lengths.join(' to ') }),
  methods: ({ lengths: [from, to] }, run, cite) => [
    textsSentence(run, cite),
    `Their words were transliterated to the letters a–z, and character n-grams of length ${from === to ? from : `${from} to ${to}`} were counted within words, with a boundary at each end.`,
    `Languages were compared by the Bhattacharyya distance${cite(REFERENCES.bhattacharyya)} between their n-gram frequencies${from === to ? '' : ', averaged over the lengths'}.`,
  ],
  caveats: () => [SCRIPT_CAVEAT],
};
