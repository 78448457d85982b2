import { plural } from '../../wording.ts';
import type { Source } from '../source.ts';
import type { ImportedTreeMethod } from './method.ts';

/** A tree that another program built. Its distances are its path lengths. */
export const treeSource: Source<ImportedTreeMethod> = {
  title: 'imported trees',
  hasTree: true,
  givesTree: true,
  inputs: ({ file }) => ({ kind: 'file', noun: 'tree', file }),
  measures: () => 'distances',
  distances: () => [],
  tests: {
    given: {
      title: 'from its file',
      replicate: null,
      describe: () => 'The support values are those of the file.',
    },
  },
  support: 'given',

  describe: ({ file }) => `Tree from ${file}`,
  settings: ({ file }) => ({ File: file }),
  methods: ({ file }, { languages }) => [
    `The tree of ${plural(languages.length, 'language')} was taken from the file “${file}”.`,
  ],
  caveats: ({ hasLengths }) => [
    hasLengths
      ? 'Distances are path lengths in this tree, in the units of its file.'
      : 'The file gives no branch lengths, so each branch counts as 1, and distances only count branches.',
  ],
  reading: ({ reading }) => reading,
};
