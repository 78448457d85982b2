import type { TriangleTest } from '../analysis/matrices/triangles.ts';
import { shownMerges } from '../analysis/trees/clustering.ts';
import { clustersAt, type Merge } from '../analysis/trees/dendrogram.ts';
import { cutHeight, rankCuts, type Plateau } from '../analysis/trees/entropy-cut.ts';
import { writeNewick } from '../formats/newick.ts';
import { displayNames } from '../languages.ts';
import { cutOf, lowerBounds, trianglesOf, type Result } from '../runs/result.ts';
import type { Run } from '../runs/run.ts';
import { cladeSupport, rootedTree, tiedClades, type CladeSupport } from '../runs/shown-tree.ts';
import { summariseTest, type TestSummary } from '../runs/support.ts';
import type { TestName } from '../runs/tests.ts';
import type { View } from '../runs/view.ts';
import { departures } from './run.ts';
import { caveats } from './tree.ts';

/** result.json; docs/command-line.md describes it. Languages are given by their labels. A source may add keys of its own. */
export interface Report
  extends
    Pick<Run, 'run' | 'name' | 'created' | 'version' | 'seed' | 'method' | 'trainers' | 'notes'>,
    Partial<Record<TestName, TestSummary>> {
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
  clades?: CladeSupport[];
  caveats: string[];
}

const CUTS_REPORTED = 5;

/** `findings` are the source's own. */
export function report(run: Run, result: Result, findings?: object): Report {
  const { tree, view, measurement, support, tests } = result;
  const labelled = (groups: number[][]): string[][] =>
    groups.map((rows) => rows.map((row) => tree.labels[row]));
  const { histogram, histogramInRowOrder, ...triangles } = trianglesOf(measurement, view, false, run.seed);
  const changes = departures(run.method, view);
  const cut = cutOf(result);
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
    clusters: cut === null ? [tree.labels] : labelled(clustersAt(tree, cut)),
    cuts: rankCuts(tree)
      .slice(0, CUTS_REPORTED)
      .map((cut) => ({ ...cut, groups: labelled(clustersAt(tree, cutHeight(cut))) })),
    merges: shownMerges(result).merges,
    newick: writeNewick(rootedTree(result)).trim(),
    ties: labelled(tiedClades(result)),
    atLeast: labelled(lowerBounds(result)),
    triangles,
    ...Object.fromEntries(tests.map((test) => [test, summariseTest(support![test]!, result)])),
    clades: support && cladeSupport(result),
    ...findings,
    notes: run.notes,
    caveats: caveats(run, result),
  };
}
