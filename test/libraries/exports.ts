import { expect } from 'vitest';

const withoutLabels = (newick) => newick.replace(/\)\d+/g, ')');
const firstColumns = (count) => (text) => text.split('\n').map((line) => line.split('\t').slice(0, count));
/** Inner labels may now be of another test, while support.tsv has every test's numbers. Two tables have gained columns. */
const COMPARABLE = {
  'tree.nwk': withoutLabels,
  'consensus.nwk': withoutLabels,
  'support.tsv': firstColumns(7),
  'experiment.tsv': firstColumns(4),
};

/** A run, under a view, exports the numbers that a released version wrote into these `files`. */
export async function expectExports(api, view, files) {
  const exported = await ('experiment.tsv' in files
    ? api('runs.exportExperiment', view)
    : api('runs.export', { ...view, files: Object.keys(files) }));
  for (const [name, text] of Object.entries(files)) {
    const comparable = COMPARABLE[name] ?? String;
    expect(comparable(exported[name]), `${name} of ${Object.values(view)}`).toEqual(comparable(text));
  }
}
