import { displayNames } from '../languages.ts';
import { writeNewick } from '../formats/newick.ts';
import type { TriangleTest } from '../analysis/matrices/triangles.ts';
import { sideBySide } from '../sources/syntax/side-by-side.ts';
import { clustersAt, type Merge } from '../analysis/trees/dendrogram.ts';
import { cutHeight, rankCuts, type Plateau } from '../analysis/trees/entropy-cut.ts';
import type { Tree } from '../analysis/trees/tree.ts';
import { caveats, departures, tiedClades } from './describe.ts';
import { pairsAtFloor, rootedTree, shownMerges, trianglesOf, type Result } from './result.ts';
import type { Run, View } from './run.ts';
import {
  cladeSupport,
  summariseTest,
  supportLabels,
  testsIn,
  type CladeSupport,
  type TestSummary,
} from './support.ts';

/** result.json; docs/command-line.md describes it. Languages are given by their labels. */
export interface Report extends Pick<
  Run,
  'run' | 'name' | 'created' | 'version' | 'seed' | 'method' | 'trainers'
> {
  languages: string[];
  names: string[];
  hashes: (string | null)[];
  view: View;
  asPublished: boolean | null;
  cophenetic: number | null;
  clusters: string[][];
  cuts: (Plateau & { groups: string[][] })[];
  merges: Merge[];
  newick: string;
  ties: string[][];
  atLeast: string[][];
  triangles: Omit<TriangleTest, 'histogram' | 'histogramInRowOrder'>;
  pivots?: TestSummary;
  bootstrap?: TestSummary;
  clades?: CladeSupport[];
  sideBySide?: ({ distance: string } & Partial<
    Record<'cophenetic' | 'followsUndefined' | 'robinsonFoulds', number | null>
  >)[];
  notes: string[];
  caveats: string[];
}

const CUTS_REPORTED = 5;
/** Above this many languages, three more trees are built only when the window asks. */
const MOST_SIDE_BY_SIDE = 500;

/** With the pivots' support, or else the bootstrap's, as its inner labels. */
export const exportedTree = (result: Result): Tree =>
  rootedTree(result, supportLabels(result.support, testsIn(result.support).slice(0, 1)));

export function report(run: Run, result: Result): Report {
  const { tree, view, measurement, support } = result;
  const labelled = (groups: number[][]): string[][] =>
    groups.map((rows) => rows.map((row) => tree.labels[row]));
  const cuts = rankCuts(tree)
    .slice(0, CUTS_REPORTED)
    .map((cut) => ({ ...cut, groups: labelled(clustersAt(tree, cutHeight(cut))) }));
  const { histogram, histogramInRowOrder, ...triangles } = trianglesOf(measurement, view, false, run.seed);
  const changes = departures(run, view);
  return {
    run: run.run,
    name: run.name,
    created: run.created,
    version: run.version,
    languages: tree.labels,
    names: displayNames(run.languages),
    hashes: run.languages.map(({ hash }) => hash),
    seed: run.seed,
    method: run.method,
    trainers: run.trainers,
    view,
    asPublished: changes && changes.length === 0,
    cophenetic: result.cophenetic,
    clusters: cuts[0]?.groups ?? [tree.labels],
    cuts,
    merges: shownMerges(result).merges,
    newick: writeNewick(exportedTree(result)).trim(),
    ties: labelled(tiedClades(result)),
    atLeast: labelled(pairsAtFloor(measurement)),
    triangles,
    ...Object.fromEntries(testsIn(support).map((test) => [test, summariseTest(support!, test)])),
    clades: support && cladeSupport(shownMerges(result), support),
    sideBySide:
      'table' in measurement && run.size <= MOST_SIDE_BY_SIDE
        ? sideBySide(measurement.table, measurement.pivot, view.linkage).map((other) => ({
            ...other,
            tree: undefined,
          }))
        : undefined,
    notes: run.notes,
    caveats: caveats(run, result),
  };
}
