// Glottolog as the yardstick of accuracy, read apart from the product's own copy of it.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { group } from 'd3-array';
import Papa from 'papaparse';
import { leafOrder, leavesOf, type Dendrogram } from '../src/shared/analysis/trees/dendrogram.ts';
import { quartetDistance } from '../src/shared/analysis/trees/quartet-distance.ts';
import { bareLeaves, type Tree } from '../src/shared/analysis/trees/tree.ts';
import { data } from './data.ts';

/** Glottocodes from the family down to the language itself. */
export type Lineage = string[];

const BINS =
  /^(Bookkeeping|Sign Language|Unclassifiable|Pidgin|Unattested|Artificial Language|Speech Register|Mixed Language)$/;

export function readCsv(path: string): Record<string, string>[] {
  const bytes = readFileSync(data(path));
  const text = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
  return Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;
}

let lineages: Map<string, Lineage> | undefined;

/** By glottocode or ISO code. A language without a genealogy, such as Esperanto, has none. */
export function lineageOf(code: string): Lineage | undefined {
  lineages ??= new Map(
    readCsv('glottolog/languages.csv')
      .filter(({ family }) => !BINS.test(family))
      .flatMap(({ glottocode, iso639_3, classification_glottocodes }) => {
        const lineage = [...classification_glottocodes.split('/').filter(Boolean), glottocode];
        return [glottocode, iso639_3].filter(Boolean).map((key) => [key, lineage] as const);
      }),
  );
  return lineages.get(code);
}

/** The same for a code that may name a group of languages, as Pashto's does. */
export function lineageOfGroup(code: string): Lineage | undefined {
  const lineage = lineageOf(code) ?? [...lineages!.values()].find((codes) => codes.includes(code));
  return lineage?.slice(0, lineage.indexOf(code) + 1);
}

/** The families hang side by side from the root. */
export function glottologTree(labels: string[], byRow: Lineage[]): Tree {
  const tree = bareLeaves(labels);
  function nodeOver(rows: number[], depth: number): number {
    if (rows.length === 1) return rows[0];
    const groups = group(rows, (row) => byRow[row][depth] ?? row);
    const children = [...groups.values()].map((group) => nodeOver(group, depth + 1));
    return children.length === 1 ? children[0] : tree.nodes.push({ children }) - 1;
  }
  nodeOver([...labels.keys()], 0);
  return tree;
}

/** The generalised quartet distance: 0 is full agreement, and a random tree has about 2/3. */
export const distanceToGlottolog = (tree: Tree, byRow: Lineage[]): number =>
  quartetDistance(tree, glottologTree(tree.labels, byRow), 1).distance ?? NaN;

/** Of the clades with at least this support: how many there are, and how many join different families. */
export function supportedClades(
  tree: Dendrogram,
  shares: (number | null)[],
  byRow: Lineage[],
  least: number,
): { clades: number; crossing: number } {
  const order = leafOrder(tree);
  const families = shares.flatMap((share, merge) =>
    share !== null && share >= least
      ? new Set(leavesOf(order, byRow.length + merge).map((row) => byRow[row][0])).size
      : [],
  );
  return { clades: families.length, crossing: families.filter((count) => count > 1).length };
}
