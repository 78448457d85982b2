import { displayNames } from '../languages.ts';
import { writeNewick } from '../formats/newick.ts';
import type { TriangleTest } from '../matrices/triangles.ts';
import { clustersAt, type Merge } from '../trees/dendrogram.ts';
import { cutHeight, rankCuts, type Plateau } from '../trees/entropy-cut.ts';
import { toTree } from '../trees/tree.ts';
import { caveats, departures, tiedClades } from './describe.ts';
import { pairsAtFloor, trianglesOf, type Result } from './result.ts';
import type { Run, View } from './run.ts';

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
  notes: string[];
  caveats: string[];
}

const CUTS_REPORTED = 5;

export function report(run: Run, result: Result): Report {
  const { tree, view, measurement } = result;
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
    merges: tree.merges,
    newick: writeNewick(toTree(tree)).trim(),
    ties: labelled(tiedClades(result)),
    atLeast: labelled(pairsAtFloor(measurement)),
    triangles,
    notes: run.notes,
    caveats: caveats(run, result),
  };
}
